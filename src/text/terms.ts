import { stemmer } from 'stemmer';
import { memoize } from './memo.ts';
import { STOP_WORDS } from './stop-words.ts';

/** Longer than any word: an address, a hash or a held key. */
const MAX_TERM_LENGTH = 32;

/** Stemming costs twenty times a look-up. */
const MAX_CACHED_WORDS = 30_000;

export const isDigitCode = (code: number): boolean => code >= 0x30 && code <= 0x39;
export const isHanCode = (code: number): boolean => code >= 0x3400 && code <= 0x9fff;

function reduce(word: string): string {
  const bare = word.replace(/'(s|d|m|ll|re|ve)$/, '');
  if (bare.length < 2 || STOP_WORDS.has(bare) || !/[\p{L}\p{N}]/u.test(bare)) return '';
  return /^[a-z]+$/.test(bare) ? stemmer(bare) : bare;
}

const reduced = memoize(MAX_CACHED_WORDS, reduce);

/** What a word from `segment` counts as: itself, or its stem if it is English. Empty for a stop word or a mark. */
export function termOf(word: string): string {
  if (isHanCode(word.charCodeAt(0))) return STOP_WORDS.has(word) ? '' : word;
  return word.length < 2 || word.length > MAX_TERM_LENGTH ? '' : reduced(word);
}

export function termsOf(words: string[]): string[] {
  const terms: string[] = [];
  for (const word of words) {
    const term = termOf(word);
    if (term) terms.push(term);
  }
  return terms;
}
