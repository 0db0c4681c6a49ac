import type { Ago, Unit } from './types.ts';

/** Languages whose month names are known on any page not in Chinese, since many pages declare the wrong language or none. */
const COMMON_LANGUAGES = ['de', 'de-AT', 'fr', 'es', 'it', 'pt', 'nl', 'sv', 'da', 'pl', 'ru', 'tr'];
const ENGLISH_MONTHS = 'january february march april may june july august september october november december';
const ENGLISH_WEEKDAYS = 'sunday monday tuesday wednesday thursday friday saturday';
const UNITS: Unit[] = ['second', 'minute', 'hour', 'day', 'week', 'month', 'year'];
/** Between them, these reach every plural form of the European languages. */
const PLURAL_COUNTS = [1, 2, 5];
/** A page may declare any language, and each costs milliseconds to learn. */
const MAX_LANGUAGES = 64;

type Names = Map<string, number>;

/** Without case or accents, which pages drop freely. */
const plain = (word: string): string =>
  /[^ -~]/.test(word) ? word.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase() : word.toLowerCase();

/** A name stands for itself and its abbreviations. The first meaning of a spelling wins. */
function addName(names: Names, name: string, value: number, shortest = [3, 4]): void {
  const word = plain(name).replace(/\.$/, '');
  for (const spelling of [word, ...shortest.map((length) => word.slice(0, length))]) {
    if (!names.has(spelling)) names.set(spelling, value);
  }
}

function englishNames(list: string, first: number, shortest?: number[]): Names {
  const names: Names = new Map();
  for (const [index, name] of list.split(' ').entries()) addName(names, name, first + index, shortest);
  return names;
}

const englishMonths = englishNames(ENGLISH_MONTHS, 1);
const englishWeekdays = englishNames(ENGLISH_WEEKDAYS, 0, [3, 4, 5]);

function monthNames(languages: string[]): Names {
  const names: Names = new Map();
  for (const language of languages) {
    for (const month of ['long', 'short'] as const) {
      // Beside a day, because Slavic languages decline the name there.
      const format = new Intl.DateTimeFormat(language, { month, day: 'numeric', timeZone: 'UTC' });
      for (let index = 0; index < 12; index++) {
        const name = format.formatToParts(Date.UTC(2001, index, 1)).find((part) => part.type === 'month');
        if (name) addName(names, name.value, index + 1);
      }
    }
  }
  return names;
}

export interface RelativeWords {
  /** Any of the phrases, as a sticky pattern and as one that searches. */
  pattern: RegExp;
  hint: RegExp;
  /** By the phrase in lower case, with `#` for its count. */
  meanings: Map<string, Ago>;
}

function relativeWords(language: string): RelativeWords {
  const meanings = new Map<string, Ago>();
  for (const style of ['long', 'short'] as const) {
    const format = new Intl.RelativeTimeFormat(language, { style });
    for (const unit of UNITS) {
      for (const count of PLURAL_COUNTS) meanings.set(phraseKey(format.format(-count, unit)), { count: 1, unit });
    }
  }
  const named = new Intl.RelativeTimeFormat(language, { numeric: 'auto' });
  for (const count of [2, 1, 0]) meanings.set(phraseKey(named.format(-count, 'day')), { count, unit: 'day' });
  const phrases = [...meanings.keys()]
    .sort((a, b) => b.length - a.length)
    .map((phrase) =>
      phrase
        .replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')
        .replace(/ /g, '\\s')
        .replace(/'/g, "['’]"),
    );
  const pattern = new RegExp(`(?:${phrases.join('|').replace(/#/g, '\\d{1,3}')})(?!\\p{L})`, 'iuy');
  return { pattern, hint: new RegExp(pattern, 'iu'), meanings };
}

export function phraseKey(phrase: string): string {
  return phrase.toLowerCase().replace(/\d+/, '#').replace(/\s/g, ' ').replace(/’/g, "'");
}

/** Learns from Intl on first use, so that Chinese and English pages never pay for it. */
function byLanguage<T>(learn: (language: string) => T): (lang: string | undefined) => T | undefined {
  const known = new Map<string, T | undefined>();
  return (lang) => {
    if (!lang || /^(?:en|zh)/i.test(lang)) return undefined;
    const language = /^[a-z]{2}(?![a-z])/.exec(lang.toLowerCase())?.[0] ?? '';
    if (language && !known.has(language) && known.size < MAX_LANGUAGES) {
      known.set(language, Intl.DateTimeFormat.supportedLocalesOf(language).length ? learn(language) : undefined);
    }
    return known.get(language);
  };
}

const monthsIn = byLanguage((language) => monthNames([language]));
let commonMonths: Names | undefined;

export const relativeWordsIn = byLanguage(relativeWords);

/** The month, from 1, that a word names in English or in `lang`; if `widely`, in any common language too. */
export function monthNamed(word: string, lang: string | undefined, widely: boolean): number | undefined {
  const key = plain(word);
  const month = englishMonths.get(key) ?? monthsIn(lang)?.get(key);
  if (month || !widely || lang?.startsWith('zh')) return month;
  commonMonths ??= monthNames(COMMON_LANGUAGES);
  return commonMonths.get(key);
}

/** From 0 for Sunday. */
export function weekdayNamed(word: string): number | undefined {
  return englishWeekdays.get(word.toLowerCase());
}
