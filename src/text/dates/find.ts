import { chineseAgo, chineseDate, chineseDayWord } from './chinese.ts';
import { readClock } from './clock.ts';
import { matchAt, skip } from './match.ts';
import { dayMonthDate, monthDayDate, yearMonthDate } from './named.ts';
import { compactDate, yearFirstDate, yearLastDate, yearlessDate } from './numeric.ts';
import { englishAgo, englishDayWord, foreignRelative } from './relative.ts';
import { isExact, resolve } from './resolve.ts';
import type { Draft, Form, FoundTime, TimeContext } from './types.ts';
import { relativeWordsIn } from './words.ts';

const AFTER_DIGIT: Form[] = [
  yearFirstDate,
  chineseDate,
  yearLastDate,
  chineseAgo,
  englishAgo,
  dayMonthDate,
  yearMonthDate,
  yearlessDate,
  compactDate,
  foreignRelative,
];
const AFTER_LETTER: Form[] = [monthDayDate, englishAgo, englishDayWord, foreignRelative];
const AFTER_HAN: Form[] = [chineseDate, chineseAgo, chineseDayWord];

/** Where a time can start. Taking a whole run of digits or letters keeps the scan linear, and out of ids. */
const START =
  /\d+(?:[.:]\d+)*|[A-Za-zÀ-ɏͰ-ӿ]+|[一二两兩三四五六七八九十半][〇○零O一二三四五六七八九十百]*|[今昨前去][天日年]|大前天|[刚剛][刚剛才]|(?:中[华華])?民[国國]|星期|[周週]|[礼禮]拜/g;
const HINT =
  /\d(?:\s?[-/.:–‑年月년월]\s?\d|\d{7}|\s?[月日号號]|(?:st|nd|rd|th|er)?[-/.,\s]{0,2}[A-Za-zÀ-ɏͰ-ӿ]{3})|[A-Za-zÀ-ɏͰ-ӿ]{3}[-/.,\s]{0,3}\d|[０-９]|月\s{0,2}[\d一二三四五六七八九十廿卅]|[秒分钟鐘时時头頭天日周週期拜月年之以]\s?前|[今昨前][天日]|[刚剛][刚剛才]|\bago\b|(?:to|yester)day|just\snow/i;

const WEEKDAY = String.raw`(?:(?:mon|tue|wed|thu|fri|sat|sun)(?:s|rs?)?(?:(?:nes|ur)?day)?\b\.?|(?:星期|[周週])[一二三四五六日天])`;
const GAP = String.raw`[\s,，、|·•@/–—-]{0,5}`;
const BEFORE_CLOCK = new RegExp(
  String.raw`[T_](?=\d)|\.?${GAP}(?:(?:${WEEKDAY}|[(（](?:${WEEKDAY}|[一二三四五六日])[)）])${GAP})?(?:(?:at|um|à|a\slas?|às|alle(?:\sore)?|ore|om|kl\.?|в|o|time:)\s)?`,
  'iy',
);
const BEFORE_DATE = new RegExp(String.raw`${GAP}(?:(?:on|am|le)\s)?(?:${WEEKDAY}${GAP})?`, 'iy');
const WEEKDAY_BEFORE = new RegExp(String.raw`(?<=\b(${WEEKDAY},?\s{1,2}))`, 'iy');

/** A test far cheaper than `findTimes`, which passes any text in which that would find something. */
export function mayHoldTime(text: string, lang?: string): boolean {
  return HINT.test(text) || relativeWordsIn(lang)?.hint.test(text) === true;
}

function formsAt(text: string, at: number): Form[] {
  const code = text.charCodeAt(at);
  return code <= 0x39 ? AFTER_DIGIT : code < 0x2000 ? AFTER_LETTER : AFTER_HAN;
}

function withClock(draft: Draft, text: string, context: TimeContext): Draft {
  if (draft.clock || isExact(draft)) return draft;
  const clock = readClock(text, skip(BEFORE_CLOCK, text, draft.end), context);
  if (!clock) return draft;
  const { when, ambiguous, dayFirst, chinese } = draft;
  return { end: clock.end, when, clock, ambiguous, dayFirst, chinese };
}

function dateFirst(text: string, at: number, context: TimeContext): FoundTime | undefined {
  for (const form of formsAt(text, at)) {
    const draft = form(text, at, context);
    const found = draft && resolve(withClock(draft, text, context), at, context);
    if (found) return found;
  }
  return undefined;
}

/** 2:05 PM ET, Tue March 5, 2024. */
function clockFirst(text: string, at: number, context: TimeContext): FoundTime | undefined {
  const clock = text.charCodeAt(at) <= 0x39 ? readClock(text, at, context) : undefined;
  if (!clock) return undefined;
  const dateAt = skip(BEFORE_DATE, text, clock.end);
  for (const form of formsAt(text, dateAt)) {
    const draft = form(text, dateAt, context);
    // A date with a clock of its own does not take this one, which may be a video's length.
    if (!draft || draft.needsClock || isExact(draft) || withClock(draft, text, context).clock) continue;
    const found = resolve({ ...draft, clock }, at, context);
    if (found) return found;
  }
  return undefined;
}

/** Full-width digits and signs as ASCII, each in its own place. */
export function narrow(text: string): string {
  return text.replace(/[－-：]/g, (char) => String.fromCharCode(char.charCodeAt(0) - 0xfee0));
}

/** Every time that the text holds, in order. */
export function findTimes(written: string, context: TimeContext): FoundTime[] {
  const times: FoundTime[] = [];
  if (!mayHoldTime(written, context.lang)) return times;
  const text = narrow(written);
  for (let start = matchAt(START, text, 0); start;) {
    const found = dateFirst(text, start.index, context) ?? clockFirst(text, start.index, context);
    if (found) {
      const weekday = matchAt(WEEKDAY_BEFORE, text, found.start)?.[1]?.length ?? 0;
      found.start = Math.max(found.start - weekday, times.at(-1)?.end ?? 0);
      times.push(found);
    }
    start = matchAt(START, text, found ? found.end : START.lastIndex);
  }
  return times;
}
