import { draftOf, stringOf } from '../text/draft.ts';
import { foldCode } from '../text/fold.ts';

/**
 * Text as the matcher and both indexes see it: folded tokens, with one space between them. A token is a word, or one
 * character of a script that is written without spaces (called Han here), or one symbol. Punctuation is a token only
 * where it carries meaning: beside Han, and between digits.
 */
export type Tokens = string;

const WORD = 1;
const HAN = 2;
const SYMBOL = 3;
const MARK = 4;
const SPACE = 5;
const INVISIBLE = 6;

/** The first pattern that matches decides. */
const KINDS: [RegExp, number][] = [
  [/[\s\p{Cc}]/u, SPACE],
  [/[\p{Default_Ignorable_Code_Point}\p{Cf}\p{sc=Inherited}]/u, INVISIBLE],
  [/[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Bopo}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}ー]/u, HAN],
  [/[\p{L}\p{Nd}\p{M}]/u, WORD],
  [/[#%&@]/, SYMBOL],
  [/[\p{P}`^|~<>]/u, MARK],
];

/** Stands for white space between two Han characters, so that no word is found across it. */
const BREAK = '␣'.charCodeAt(0);

/** Taiwan writes 著 for both. `fold` leaves it, since the segmenter needs 著名. */
const [ZHU, ZHE] = ['著'.charCodeAt(0), '着'.charCodeAt(0)];

const kinds = new Uint8Array(0x10000);

const isHigh = (code: number): boolean => code >= 0xd800 && code <= 0xdbff;
const isLow = (code: number): boolean => code >= 0xdc00 && code <= 0xdfff;
const isDigit = (code: number): boolean => code >= 0x30 && code <= 0x39;

function classify(code: number): number {
  // Planes 2 and 3 hold only ideographs; what people type from the others is emoji.
  if (isHigh(code)) return code >= 0xd840 && code <= 0xd8bf ? HAN : SYMBOL;
  if (isLow(code)) return INVISIBLE;
  const character = String.fromCharCode(code);
  return KINDS.find(([pattern]) => pattern.test(character))?.[1] ?? SYMBOL;
}

function learn(code: number): number {
  kinds[code] = classify(code);
  return kinds[code];
}

function kindOf(code: number): number {
  return kinds[code] || learn(code);
}

/** These three take a folded code unit, such as the first of a token. */
export const isWord = (code: number): boolean => kindOf(code) === WORD;
export const isHan = (code: number): boolean => kindOf(code) === HAN;
export const isVisible = (code: number): boolean => isLow(code) || kindOf(code) !== INVISIBLE;

/** ASCII punctuation is written full-width, so that no token means anything to FTS5 or to LIKE. */
const inert = (code: number): number => (code < 0x7f ? code + 0xfee0 : code);

/** What folding loses, for a caller that wants it written down. */
export interface Notes {
  /** The place in the text of each character of the tokens, but for the spaces. It needs room for twice the text. */
  offsets?: Int32Array;
  /** The places in the tokens of the letters, after a word's first, that folding changed. */
  changes?: number[];
}

/** Writes a token's first character at `length`, and gives the new length. */
function begin(out: Uint16Array, length: number, code: number): number {
  if (!length) {
    out[0] = code;
    return 1;
  }
  out[length] = 0x20;
  out[length + 1] = code;
  return length + 2;
}

export function tokenize(text: string, { offsets, changes }: Notes = {}): Tokens {
  const out = draftOf(text.length * 2);
  let length = 0;
  let previous = 0;
  let gap = -1;
  // One turn past the end closes the last gap.
  for (let at = 0; at <= text.length; at++) {
    const written = at < text.length ? text.charCodeAt(at) : 0;
    const code = foldCode(written);
    const kind = at < text.length ? kindOf(code) : 0;
    if (kind >= MARK) {
      if (gap < 0 && kind !== INVISIBLE) gap = at;
      continue;
    }
    const paired = isHigh(code);
    if (paired && !isLow(text.charCodeAt(at + 1))) continue;

    if (gap >= 0) {
      const before = length;
      const inNumber = at - gap === 1 && length > 0 && isDigit(out[length - 1] as number) && isDigit(code);
      for (let each = gap; each < at && (previous === HAN || kind === HAN || inNumber); each++) {
        const mark = foldCode(text.charCodeAt(each));
        if (kindOf(mark) !== MARK) continue;
        length = begin(out, length, inert(mark));
        if (offsets) offsets[length - 1] = each;
      }
      if (length === before && previous === HAN && kind === HAN) {
        length = begin(out, length, BREAK);
        if (offsets) offsets[length - 1] = gap;
      }
    }
    if (!kind) break;

    if (kind === WORD && previous === WORD && gap < 0) {
      if (code !== written) changes?.push(length);
      out[length++] = code;
    } else length = begin(out, length, kind === WORD ? code : code === ZHU ? ZHE : inert(code));
    if (offsets) offsets[length - 1] = at;
    if (paired) {
      out[length++] = text.charCodeAt(++at);
      if (offsets) offsets[length - 1] = at;
    }
    previous = kind;
    gap = -1;
  }
  return stringOf(out, length);
}

/** Whether a token of this first character counts toward NEAR's distance. */
export const isCounted = (code: number): boolean => kindOf(code) <= HAN;
