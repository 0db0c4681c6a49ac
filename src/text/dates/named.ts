import { readClock } from './clock.ts';
import { fullYear, matchAt } from './match.ts';
import type { Draft, Form, TimeContext } from './types.ts';
import { monthNamed } from './words.ts';

const MONTH = '([A-Za-zÀ-ɏͰ-ӿ]{3,12})(?![A-Za-zÀ-ɏͰ-ӿ])';
const DAY = String.raw`(\d\d?)(?:\s?(?:st|nd|rd|th|er)\b|[º°])?`;
const DAY_MONTH = new RegExp(String.raw`${DAY}\.?(?:\s(?:of|de)\s|[-/]|,?\s{0,2})${MONTH}`, 'iy');
const MONTH_DAY = new RegExp(String.raw`${MONTH}\.?(?:[-/]|,?\s{0,2})(?:the\s)?${DAY}(?![\da-z%]|[:.]\d)`, 'iy');
const YEAR_MONTH_DAY = new RegExp(String.raw`(\d{4})\.?[-/,\s]\s?${MONTH}\.?[-/\s](\d\d?)(?![\d:])`, 'y');
const YEAR =
  /\.?(?:(?:\s?,\s{0,2}|\sdel?\s|[-/]|\s{0,2})((?:19|20)\d\d)(?!\d)(?:\s?[гr]\.)?|(?:,?\s?['’]|[-/]|,?\s(?=\d\d(?:[\s,]{1,3}(?:at\s|-\s)?\d\d?:|\s?$)))(\d\d)(?![\d:]))/y;
const LATE_YEAR = /\s((?:19|20)\d\d)(?!\d)/y;

/** In "3 may be" and "march 20 miles", and for "mar" and "set", a lower-case word is only a word. */
const PLAIN_WORD = /^(?:may|march|[a-z]{3})$/;

function namedDate(text: string, at: number, word: string, day: number, context: TimeContext): Draft | undefined {
  const written = matchAt(YEAR, text, at);
  const digits = written?.[1] ?? written?.[2];
  const end = written ? YEAR.lastIndex : at;
  const month = monthNamed(word, context.lang, written?.[1] !== undefined);
  if (!month) return undefined;
  if (digits) return { end, when: { year: fullYear(digits, context.now), month, day } };

  // C's asctime, which Twitter and Weibo keep, puts the year last: Tue Mar 05 14:30:00 +0800 2024.
  const clock = readClock(text, end + 1, context);
  const late = clock && matchAt(LATE_YEAR, text, clock.end);
  if (late) return { end: LATE_YEAR.lastIndex, when: { year: Number(late[1]), month, day }, clock };
  return { end, when: { month, day }, needsClock: PLAIN_WORD.test(word) && /^en|^$/.test(context.lang ?? '') };
}

export const dayMonthDate: Form = (text, at, context) => {
  const match = matchAt(DAY_MONTH, text, at);
  if (!match) return undefined;
  const end = DAY_MONTH.lastIndex;
  // In "Posts: 12 Mar 5, 2024" the first number belongs to something else.
  if (/^\.?\s\d\d?(?:st|nd|rd|th)?,?\s(?:\d{4}|['’]\d\d)/.test(text.slice(end, end + 14))) return undefined;
  return namedDate(text, end, match[2] ?? '', Number(match[1]), context);
};

export const monthDayDate: Form = (text, at, context) => {
  const match = matchAt(MONTH_DAY, text, at);
  if (!match) return undefined;
  const end = MONTH_DAY.lastIndex;
  // In the French "mar. 5 mars 2024" the first word is a weekday.
  if (dayMonthDate(text, at + match[0].search(/\d/), context)) return undefined;
  return namedDate(text, end, match[1] ?? '', Number(match[2]), context);
};

export const yearMonthDate: Form = (text, at, { lang }) => {
  const match = matchAt(YEAR_MONTH_DAY, text, at);
  const month = match && monthNamed(match[2] ?? '', lang, false);
  if (!month || /^,?\s\d{4}/.test(text.slice(YEAR_MONTH_DAY.lastIndex, YEAR_MONTH_DAY.lastIndex + 6))) return undefined;
  return { end: YEAR_MONTH_DAY.lastIndex, when: { year: Number(match[1]), month, day: Number(match[3]) } };
};
