import type { Pattern } from './pattern.ts';
import type { Tokens } from './tokens.ts';

/** A word's beginning gets a key at this length, so that `recall*` has one to look up. */
const PREFIX_LETTERS = 3;

const SPACE = 0x20;
const FNV_BASIS = 0x811c9dc5 | 0;
const FNV_PRIME = 0x01000193;

const mix = (hash: number, code: number): number => Math.imul(hash ^ code, FNV_PRIME);
const pairKey = (first: number, second: number): number => mix(Math.imul(first, 0x9e3779b1) >>> 1, second);

/**
 * Visits a 32-bit hash of each token, of each pair of neighbours, and of each longer word's beginning. A text holds a
 * pattern only if it has all of the pattern's keys.
 */
export function forEachKey(tokens: Tokens, visit: (key: number) => void): void {
  let previous: number | undefined;
  for (let at = 0; at < tokens.length; at++) {
    let hash = FNV_BASIS;
    for (const start = at; at < tokens.length && tokens.charCodeAt(at) !== SPACE; at++) {
      if (at - start === PREFIX_LETTERS) visit(hash);
      hash = mix(hash, tokens.charCodeAt(at));
    }
    visit(hash);
    if (previous !== undefined) visit(pairKey(previous, hash));
    previous = hash;
  }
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
