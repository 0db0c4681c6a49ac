import type { Place } from '../domain/selection.ts';
import { widestGap } from './limits.ts';
import { casedLetters, type Pattern } from './pattern.ts';
import { isCounted, type Tokens, tokenize } from './tokens.ts';

/** A title or a text, with its tokens. */
export interface Passage {
  source: string;
  tokens: Tokens;
  /** Worked out when first needed: most matching never looks back at the source. */
  offsets?: Int32Array;
}

const SPACE = 0x20;

export function passageOf(source: string, tokens: Tokens = tokenize(source)): Passage {
  return { source, tokens };
}

/** Where a stretch of the tokens lies in the source. */
export function placeInSource(passage: Passage, { start, end }: Place): Place {
  if (!passage.offsets) {
    passage.offsets = new Int32Array(passage.source.length * 2);
    tokenize(passage.source, { offsets: passage.offsets });
  }
  return { start: passage.offsets[start] as number, end: (passage.offsets[end - 1] as number) + 1 };
}

function standsAt(tokens: Tokens, pattern: Pattern, start: number): boolean {
  const end = start + pattern.tokens.length;
  return (
    (pattern.openStart || start === 0 || tokens.charCodeAt(start - 1) === SPACE) &&
    (pattern.openEnd || end === tokens.length || tokens.charCodeAt(end) === SPACE)
  );
}

function isMasked(tokens: Tokens, pattern: Pattern, start: number): boolean {
  return pattern.masks.some((mask) => {
    for (let at = mask.tokens.indexOf(pattern.tokens); at >= 0; at = mask.tokens.indexOf(pattern.tokens, at + 1)) {
      if (at <= start && tokens.startsWith(mask.tokens, start - at) && standsAt(tokens, mask, start - at)) return true;
    }
    return false;
  });
}

function hasCase(passage: Passage, pattern: Pattern, start: number): boolean {
  if (!pattern.letters) return true;
  const place = placeInSource(passage, { start, end: start + pattern.tokens.length });
  // A combining accent follows the last letter, outside the place.
  const accents = /^[\u0300-\u036f]*/.exec(passage.source.slice(place.end, place.end + 4))?.[0];
  return casedLetters(passage.source.slice(place.start, place.end) + accents) === pattern.letters;
}

/** The start, in the tokens, of the first occurrence that counts at or after `from`; or -1. */
export function find(passage: Passage, pattern: Pattern, from = 0): number {
  const { tokens } = passage;
  for (let at = tokens.indexOf(pattern.tokens, from); at >= 0; at = tokens.indexOf(pattern.tokens, at + 1)) {
    if (standsAt(tokens, pattern, at) && !isMasked(tokens, pattern, at) && hasCase(passage, pattern, at)) return at;
  }
  return -1;
}

/** Every occurrence that counts of any of the patterns, as places in the tokens, in order of their starts. */
export function findAll(passage: Passage, patterns: Pattern[]): Place[] {
  const places: Place[] = [];
  for (const pattern of patterns) {
    for (let start = find(passage, pattern); start >= 0; start = find(passage, pattern, start + 1)) {
      places.push({ start, end: start + pattern.tokens.length });
    }
  }
  return patterns.length > 1 ? places.sort((a, b) => a.start - b.start) : places;
}

/** Where the first token begins that lies more than `distance` words or Han characters past `from`. */
function reach(tokens: Tokens, from: number, distance: number): number {
  let [left, room] = [distance, widestGap(distance)];
  for (let at = tokens.indexOf(' ', from); at >= 0; at = tokens.indexOf(' ', at + 1)) {
    if (left < 0 || room-- < 0) return at + 1;
    if (isCounted(tokens.charCodeAt(at + 1))) left--;
  }
  return tokens.length;
}

function firstFrom(places: Place[], start: number): Place | undefined {
  let [low, high] = [0, places.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((places[middle] as Place).start < start) low = middle + 1;
    else high = middle;
  }
  return places[low];
}

/** Whether one of `later` follows one of `earlier` with at most `distance` words or Han characters between. */
export function follows(tokens: Tokens, earlier: Place[], later: Place[], distance: number): boolean {
  return earlier.some(({ end }) => {
    const next = firstFrom(later, end);
    return next !== undefined && next.start < reach(tokens, end, distance);
  });
}
