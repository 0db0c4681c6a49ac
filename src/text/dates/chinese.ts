import { fullYear, matchAt } from './match.ts';
import type { Ago, Form, Unit } from './types.ts';

const DIGITS = '〇一二三四五六七八九';
const TENS = '十廿卅';
export const NUMERAL = '(?:\\d\\d?|[〇零一二两兩三四五六七八九十廿卅]{1,3})';

/** Japanese and Korean dates have the same shape. */
const DATE = new RegExp(
  String.raw`(?:((?:中[华華])?民[国國]\s?)?(\d{2,4}|[〇○零OＯ一二三四五六七八九十百]{2,5})\s{0,2}[年년]\s{0,2}|([今去前])年)?` +
    String.raw`(${NUMERAL})\s{0,2}[月월]\s{0,2}(?:(${NUMERAL})\s?[日号號일]|(\d\d?)(?![\d.:%\p{sc=Han}]))(?:,\s?(\d{4})(?!\d))?`,
  'uy',
);
/** What WordPress and phpBB print in Chinese: 5 3月, 2024 and 三月 5, 2024. */
const DAY_FIRST_DATE = new RegExp(String.raw`(\d\d?)\s(${NUMERAL})\s?月,?\s(\d{4})(?!\d)`, 'y');
const AGO =
  /(\d{1,3}|[一二两兩三四五六七八九十]{1,3}|半)\s?[个個]?\s?(秒|分|小[时時]|[钟鐘][头頭]|天|日|[周週]|星期|[礼禮]拜|月|年)[钟鐘]?(?:\s?\d\d?\s?(?:小[时時]|分[钟鐘]?|秒))?\s?[之以]?前/y;
const DAY_WORD = /([刚剛][刚剛才])|(大前|[今昨前])(?:天|(日))|(?:星期|[周週]|[礼禮]拜)([日天一二三四五六])/y;

const UNITS: [initials: string, unit: Unit, half: Ago][] = [
  ['秒', 'second', { count: 0, unit: 'second' }],
  ['分', 'minute', { count: 30, unit: 'second' }],
  ['小钟鐘', 'hour', { count: 30, unit: 'minute' }],
  ['天日', 'day', { count: 12, unit: 'hour' }],
  ['周週星礼禮', 'week', { count: 3, unit: 'day' }],
  ['月', 'month', { count: 15, unit: 'day' }],
  ['年', 'year', { count: 6, unit: 'month' }],
];
/** Year 1 of the Minguo calendar, which Taiwan's public bodies use, is 1912. */
export const MINGUO_EPOCH = 1911;

/** Reads 21, 二十一, 廿一, 一百一十三 and 二〇二五. Nothing is 0. */
export function chineseNumber(text: string | undefined): number {
  if (!text) return 0;
  if (text.charCodeAt(0) <= 0x39) return Number(text);
  let total = 0;
  let digits = 0;
  for (const char of text) {
    const scale = char === '百' ? 100 : (TENS.indexOf(char) + 1) * 10;
    if (scale) total += (digits || 1) * scale;
    digits = scale ? 0 : digits * 10 + ('两兩'.includes(char) ? 2 : Math.max(0, DIGITS.indexOf(char)));
  }
  return total + digits;
}

function yearOf([, minguo, written, word]: RegExpExecArray, now: number): number | undefined {
  if (word) return new Date(now).getUTCFullYear() - '今去前'.indexOf(word);
  if (!written) return undefined;
  const year = chineseNumber(written);
  return year < 200 && (minguo || year >= 100) ? year + MINGUO_EPOCH : fullYear(String(year), now);
}

export const chineseDate: Form = (text, at, { now }) => {
  const match = matchAt(DATE, text, at);
  if (match) {
    const year = match[7] ? Number(match[7]) : yearOf(match, now);
    const when = { year, month: chineseNumber(match[4]), day: chineseNumber(match[5] ?? match[6]) };
    return { end: DATE.lastIndex, when, chinese: true, needsClock: !match[5] && !year };
  }
  const turned = matchAt(DAY_FIRST_DATE, text, at);
  if (!turned) return undefined;
  const when = { year: Number(turned[3]), month: chineseNumber(turned[2]), day: Number(turned[1]) };
  return { end: DAY_FIRST_DATE.lastIndex, when, chinese: true };
};

export const chineseAgo: Form = (text, at) => {
  const match = matchAt(AGO, text, at);
  const found = match && UNITS.find(([initials]) => initials.includes(match[2]?.[0] ?? ''));
  if (!found) return undefined;
  const when = match[1] === '半' ? found[2] : { count: chineseNumber(match[1]), unit: found[1] };
  return { end: AGO.lastIndex, when, chinese: true };
};

export const chineseDayWord: Form = (text, at) => {
  const match = matchAt(DAY_WORD, text, at);
  if (!match) return undefined;
  const [, justNow, day, formal, weekday] = match;
  const end = DAY_WORD.lastIndex;
  if (weekday) return { end, when: { weekday: Math.max(0, DIGITS.indexOf(weekday)) }, chinese: true, needsClock: true };
  const when: Ago = justNow ? { count: 0, unit: 'second' } : { count: '今昨前大'.indexOf(day?.[0] ?? ''), unit: 'day' };
  // In 今日头条, 今日: 12 and 刚刚过去的 they are plain words, which a time of day would not follow.
  const plainWord = formal !== undefined || /^(?![发發更回来來])\p{sc=Han}/u.test(text.slice(end, end + 1));
  return { end, when, chinese: true, needsClock: plainWord };
};
