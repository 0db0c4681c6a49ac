import { foldCode } from './fold.ts';
import { mix } from './hash.ts';
import { isMainlyHan } from './segment.ts';
import { isDigitCode, isHanCode } from './terms.ts';

/** The smallest hashes of a text's runs of characters, ascending: a sample that any copy of the text shares. */
export type Fingerprint = Int32Array;

export const FINGERPRINT_SIZE = 48;

/** Characters in a run: about four words. */
const RUN = { han: 7, other: 21 };

/** Shorter texts, of under about 30 words, can be alike by chance. */
const MIN_RUNS = 7;
const MAX_CHARACTERS = 12_000;

/** Daily bulletins differ only in their figures, so a run with a digit is this many times as likely to be sampled. */
const FIGURE_WEIGHT = 3;

const BASE = 0x01000193;
const codes = new Uint16Array(MAX_CHARACTERS);

function isLetter(code: number): boolean {
  if (code < 0x2000) return (code >= 0x61 && code <= 0x7a) || code >= 0xc0;
  return isHanCode(code) || (code >= 0x3040 && code <= 0xd7a3);
}

/** Puts a text's folded letters and digits in `codes`, and counts them. Spaces and punctuation change in copying. */
function readLetters(text: string): number {
  let length = 0;
  for (let at = 0, end = Math.min(text.length, MAX_CHARACTERS); at < end; at++) {
    const code = foldCode(text.charCodeAt(at));
    if (isLetter(code) || isDigitCode(code)) codes[length++] = code;
  }
  return length;
}

const UNUSED = 2 ** 30;

function insert(smallest: Int32Array, value: number): void {
  let at = smallest.length - 1;
  while (at > 0 && (smallest[at - 1] as number) > value) at--;
  if (smallest[at - 1] === value) return;
  smallest.copyWithin(at + 1, at);
  smallest[at] = value;
}

/** Nothing for a text that is too short, or too repetitive, to tell a copy from a coincidence. */
export function fingerprint(text: string): Fingerprint | undefined {
  const run = isMainlyHan(text) ? RUN.han : RUN.other;
  const length = readLetters(text);
  if (length < run * MIN_RUNS) return undefined;
  let leaving = 1;
  for (let i = 0; i < run; i++) leaving = Math.imul(leaving, BASE);

  const smallest = new Int32Array(FINGERPRINT_SIZE).fill(UNUSED);
  let rolling = 0;
  let lastDigit = -run;
  for (let at = 0; at < length; at++) {
    const code = codes[at] as number;
    if (isDigitCode(code)) lastDigit = at;
    rolling = (Math.imul(rolling, BASE) + code - (at < run ? 0 : Math.imul(codes[at - run] as number, leaving))) | 0;
    if (at < run - 1) continue;
    const plain = mix(rolling) >>> 2;
    const value = at - lastDigit < run ? Math.floor(plain / FIGURE_WEIGHT) : plain;
    if (value < (smallest[FINGERPRINT_SIZE - 1] as number)) insert(smallest, value);
  }
  const unused = smallest.indexOf(UNUSED);
  if (unused < 0) return smallest;
  return unused < FINGERPRINT_SIZE / 2 ? undefined : smallest.slice(0, unused);
}

/** Estimates what share of each text is in the other. */
export function overlap(a: Fingerprint, b: Fingerprint): [ofA: number, ofB: number] {
  let [i, j, shared] = [0, 0, 0];
  // Past the end of either sample, nothing is known of that text.
  while (i < a.length && j < b.length) {
    const difference = (a[i] as number) - (b[j] as number);
    if (difference === 0) shared++;
    if (difference <= 0) i++;
    if (difference >= 0) j++;
  }
  return [shared / (i || 1), shared / (j || 1)];
}
