import type { Pattern } from './pattern.ts';
import type { Tokens } from './tokens.ts';

/** A word's beginning gets a key at this length, so that `recall*` has one to look up. */
const PREFIX_LETTERS = 3;

const SPACE = 0x20;
const FNV_BASIS = 0x811c9dc5 | 0;
const FNV_PRIME = 0x01000193;

/** Set in every hashed key, and in none that spells out its characters. */
const HASHED = 0xc0000000 | 0;

const mix = (hash: number, code: number): number => Math.imul(hash ^ code, FNV_PRIME);
const isCommonHan = (code: number): boolean => code >= 0x4e00 && code <= 0x9fff;
const isSpelt = (key: number): boolean => (key & HASHED) !== HASHED;

function pairKey(first: number, second: number): number {
  return isSpelt(first) && isSpelt(second)
    ? (first << 16) | second
    : mix(Math.imul(first, 0x9e3779b1), second) | HASHED;
}

/**
 * Visits a 32-bit key for each token, each pair of neighbours, and each longer word's beginning. A text holds a pattern
 * only if it has all of the pattern's keys. One or two common Han characters are their own key; the rest are hashed.
 */
export function forEachKey(tokens: Tokens, visit: (key: number) => void): void {
  let previous: number | undefined;
  for (let at = 0; at < tokens.length; at++) {
    const first = tokens.charCodeAt(at);
    let hash = FNV_BASIS;
    for (const start = at; at < tokens.length && tokens.charCodeAt(at) !== SPACE; at++) {
      if (at - start === PREFIX_LETTERS) visit(hash | HASHED);
      hash = mix(hash, tokens.charCodeAt(at));
    }
    const key = isCommonHan(first) ? first : hash | HASHED;
    visit(key);
    if (previous !== undefined) visit(pairKey(previous, key));
    previous = key;
  }
}

/** Whether a text that has a pattern's keys is sure to hold its tokens, as for most Chinese words. */
export function keysSuffice({ tokens }: Pattern): boolean {
  return tokens.length <= 3 && tokens.split(' ').every((token) => isCommonHan(token.charCodeAt(0)));
}

/** The keys of a pattern's whole tokens, ending with a pair, which is the rarest kind, if it has one. */
export function keysOf({ tokens, openStart, openEnd }: Pattern): number[] {
  const whole = tokens.split(' ').slice(openStart ? 1 : 0);
  const beginning = openEnd ? (whole.pop() ?? '') : '';
  const keys: number[] = [];
  if (beginning.length >= PREFIX_LETTERS) forEachKey(beginning.slice(0, PREFIX_LETTERS), (key) => keys.push(key));
  forEachKey(whole.join(' '), (key) => keys.push(key));
  return keys;
}
