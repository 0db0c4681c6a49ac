import { matchAt } from './match.ts';
import type { Ago, Form, Unit } from './types.ts';
import { phraseKey, relativeWordsIn, weekdayNamed } from './words.ts';

const COUNT_WORDS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
const UNIT = String.raw`(?:s(?:ec(?:ond)?s?)?|mo(?:n(?:th)?)?s?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?|w(?:(?:ee)?ks?)?|y(?:(?:ea)?rs?)?)\.?`;
const AGO = new RegExp(
  String.raw`(?:(\d{1,3})\s?|(a\sfew|an?|${COUNT_WORDS.join('|')})\s)(${UNIT})(?:,?\s(?:and\s)?\d\d?\s?${UNIT})?\sago\b`,
  'iy',
);
const DAY_WORD = /(?:(just\snow|(?:a\s)?moments?\sago)|(today)|(yesterday)|(?:last\s)?([mtwfs][a-z]{2,8}))\b/iy;
const UNITS: Record<string, Unit> = { s: 'second', m: 'minute', h: 'hour', d: 'day', w: 'week', y: 'year' };

/** In "USA Today" and "said yesterday that" they are plain words, which a time of day would not follow. */
function inSentence(text: string, start: number, end: number): boolean {
  const before = text.slice(Math.max(0, start - 12), start);
  const wordBefore = /\p{L}\s$/u.test(before) && !/(?:ed|on|post|reply)\s$/i.test(before);
  return wordBefore || /^(?:['’]|,?\s(?!by\b)\p{L})/u.test(text.slice(end, end + 5));
}

export const englishAgo: Form = (text, at) => {
  const match = matchAt(AGO, text, at);
  if (!match) return undefined;
  const [, digits, word = '', written = ''] = match;
  const unit = /^mo/i.test(written) ? 'month' : UNITS[written.charAt(0).toLowerCase()];
  const count = digits ? Number(digits) : Math.abs(COUNT_WORDS.indexOf(word.toLowerCase()));
  return unit && { end: AGO.lastIndex, when: { count, unit } };
};

export const englishDayWord: Form = (text, at) => {
  const match = matchAt(DAY_WORD, text, at);
  if (!match) return undefined;
  const [, justNow, today, , name] = match;
  const end = DAY_WORD.lastIndex;
  if (name) {
    const weekday = weekdayNamed(name);
    return weekday === undefined ? undefined : { end, when: { weekday }, needsClock: true };
  }
  const when: Ago = justNow ? { count: 0, unit: 'second' } : { count: today ? 0 : 1, unit: 'day' };
  return { end, when, needsClock: !justNow && inSentence(text, at, end) };
};

/** "vor 3 Stunden", "il y a 2 jours", "ayer": only in the page's own language, as the French "hier" is German too. */
export const foreignRelative: Form = (text, at, { lang }) => {
  const words = relativeWordsIn(lang);
  const phrase = words && matchAt(words.pattern, text, at)?.[0];
  const meaning = phrase && words.meanings.get(phraseKey(phrase));
  if (!meaning) return undefined;
  const end = at + phrase.length;
  const digits = /\d+/.exec(phrase)?.[0];
  if (digits) return { end, when: { count: Number(digits), unit: meaning.unit } };
  return { end, when: meaning, needsClock: inSentence(text, at, end) };
};
