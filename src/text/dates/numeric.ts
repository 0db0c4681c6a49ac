import { MINGUO_EPOCH } from './chinese.ts';
import { fullYear, matchAt } from './match.ts';
import type { Draft, Form, TimeContext } from './types.ts';

/** The second day's digits may run into the hour, where markup kept them apart: 2024-03-0514:30. */
const YEAR_FIRST = /(\d{4}|1[01]\d)(\s?[-/.–‑年]\s?)(\d\d?)\s?[-/.–‑]\s?(\d\d(?=\d\d:\d\d)|\d\d?(?!\d))/y;
/** Stacked in a page's margin, as 2024 above 03/05. */
const YEAR_ABOVE = /(\d{4})(\s)(\d\d)\s?[-/]\s?(\d\d)(?![\d/-])/y;
const YEAR_LAST =
  /(?<!\d[-/.])(\d\d?)([-/.])(?:(\d\d?)\2(\d{4}|\d\d?)|\s(\d\d?)\2\s(\d{4}))(?!\d|[-/.]\d\d?(?![\d:]))/y;
const YEARLESS = /(?<!\d[-/.])(\d\d?)([-/.])(\d\d?)(?![\d%A-Za-z]|[-/.:]\d|\.[a-z])(\.)?/y;
const COMPACT = /((?:19|20)\d\d)(\d\d)(\d\d)(?![\da-zA-Z])/y;

const MONTH_FIRST_LANGUAGE = /^(?:en(?![-_](?:gb|uk|au|nz|ie|in|za|sg|hk))|zh|ja|ko|hu)/i;
const YEAR_FIRST_LANGUAGE = /^(?:zh|ja|ko)/;

/** 03.05 is day first in any European language; 03/05 and 03-05 depend on the language. */
function ordered(end: number, first: number, second: number, year: number | undefined, usual: boolean): Draft {
  const dayFirst = first > 12 || (second <= 12 && usual);
  const when = dayFirst ? { year, month: second, day: first } : { year, month: first, day: second };
  return { end, when, dayFirst, ambiguous: first <= 12 && second <= 12 && first !== second };
}

function putsDayFirst({ lang = '', dayFirst }: TimeContext, separator: string | undefined): boolean {
  if (dayFirst !== undefined) return dayFirst;
  if (separator === '.') return !YEAR_FIRST_LANGUAGE.test(lang);
  return lang !== '' && !MONTH_FIRST_LANGUAGE.test(lang);
}

export const yearFirstDate: Form = (text, at, { lang }) => {
  const match = matchAt(YEAR_FIRST, text, at) ?? matchAt(YEAR_ABOVE, text, at);
  if (!match) return undefined;
  const end = at + match[0].length;
  const written = Number(match[1]);
  const minguo = match[1]?.length === 3;
  if (minguo && (!lang?.startsWith('zh') || /^\.\d/.test(text.slice(end, end + 2)))) return undefined;
  return {
    end,
    when: { year: minguo ? written + MINGUO_EPOCH : written, month: Number(match[3]), day: Number(match[4]) },
  };
};

export const yearLastDate: Form = (text, at, context) => {
  const match = matchAt(YEAR_LAST, text, at);
  if (!match) return undefined;
  const [written, first = '', separator] = match;
  const [second, last = ''] = [Number(match[3] ?? match[5]), match[4] ?? match[6]];
  const end = YEAR_LAST.lastIndex;
  // 1.2.24 is more often a version than a date.
  const needsClock = last.length < 4 && separator !== '/' && written.length < 8;
  if (last.length < 4 && first.length === 2 && YEAR_FIRST_LANGUAGE.test(context.lang ?? '')) {
    return { end, when: { year: fullYear(first, context.now), month: second, day: Number(last) }, needsClock };
  }
  if (last.length === 1) return undefined;
  const draft = ordered(end, Number(first), second, fullYear(last, context.now), putsDayFirst(context, separator));
  return { ...draft, needsClock, ambiguous: draft.ambiguous === true && separator !== '.' };
};

export const yearlessDate: Form = (text, at, context) => {
  const match = matchAt(YEARLESS, text, at);
  if (!match) return undefined;
  const [, first = '', separator, second = '', stop] = match;
  const end = YEARLESS.lastIndex - (stop && separator !== '.' ? 1 : 0);
  const draft = ordered(end, Number(first), Number(second), undefined, putsDayFirst(context, separator));
  const yearFirst = YEAR_FIRST_LANGUAGE.test(context.lang ?? '');
  if (yearFirst && draft.dayFirst) return undefined;
  // 3-5 is a score or a range, 1/2 a fraction and 10.12 a price.
  const needsClock = first.length + second.length < 4 || (separator === '.' && !stop);
  return { ...draft, needsClock, ambiguous: draft.ambiguous === true && !yearFirst };
};

export const compactDate: Form = (text, at) => {
  const match = matchAt(COMPACT, text, at);
  if (!match) return undefined;
  return { end: COMPACT.lastIndex, when: { year: Number(match[1]), month: Number(match[2]), day: Number(match[3]) } };
};
