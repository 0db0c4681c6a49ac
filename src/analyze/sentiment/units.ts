import { foldCode } from '../../text/fold.ts';
import { isDigitCode, isHanCode } from '../../text/terms.ts';

/** What the lexicon is matched against: Latin words, numbers, and every other character alone. */
export interface Units {
  /** A folded character's code, or a word's hash. */
  keys: number[];
  starts: number[];
  ends: number[];
}

const [LINE_FEED, SPACE, APOSTROPHE, COMMA, HYPHEN, DOT, ZERO] = [0x0a, 0x20, 0x27, 0x2c, 0x2d, 0x2e, 0x30];
const [AT, LETTER_H, LETTER_T] = [0x40, 0x68, 0x74];
const FNV_PRIME = 0x01000193;
/** Keeps hashes clear of character codes, and within V8's small integers. */
const WORD_BIT = 1 << 29;
/** An initial, or a title such as "Mr": the dot after it ends no sentence. */
const ABBREVIATION = /^(?:[a-z]|mrs?|ms|dr|st|jr|sen|rep|gov|gen|prof|inc|corp|co|ltd|vs)$/i;
const LONGEST_ABBREVIATION = 4;
/** Addresses and user names say nothing of tone, whatever words they hold. */
const UNREAD = /https?:\/\/[!-~]+|@[\p{L}\d_·-]{1,20}(?=[\s:：]|$)/uy;

const isLetter = (code: number): boolean => code >= 0x61 && code <= 0x7a;
export const isWord = (key: number): boolean => key >= WORD_BIT;

/** "Isn't" is one word, every number is the unit `0`, a line break is a unit, and a space between Han characters is a comma. */
export function unitsOf(text: string): Units {
  const keys = new Array<number>(text.length);
  const starts = new Array<number>(text.length);
  const ends = new Array<number>(text.length);
  let count = 0;
  const codeAt = (at: number): number => (at < text.length && at >= 0 ? foldCode(text.charCodeAt(at)) : 0);
  for (let at = 0; at < text.length;) {
    const start = at;
    let key = codeAt(at++);
    if (key === LETTER_H || key === AT) {
      UNREAD.lastIndex = start;
      if (UNREAD.test(text)) {
        at = UNREAD.lastIndex;
        continue;
      }
    }
    if (isLetter(key)) {
      for (let code = codeAt(at); isLetter(code) || (code === APOSTROPHE && codeAt(at + 1) === LETTER_T);) {
        if (code !== APOSTROPHE) key = Math.imul(key, FNV_PRIME) ^ code;
        code = codeAt(++at);
      }
      key = (key & (WORD_BIT - 1)) | WORD_BIT;
      const short = at - start <= LONGEST_ABBREVIATION;
      if (short && codeAt(at) === DOT && ABBREVIATION.test(text.slice(start, at))) at++;
    } else if (isDigitCode(key)) {
      while (isDigitCode(codeAt(at)) || ((codeAt(at) === DOT || codeAt(at) === COMMA) && isDigitCode(codeAt(at + 1))))
        at++;
      key = ZERO;
    } else if (text.charCodeAt(start) === LINE_FEED) key = LINE_FEED;
    else if (key <= SPACE) {
      if (!isHanCode(codeAt(start - 1)) || !isHanCode(codeAt(at))) continue;
      key = COMMA;
    } else if (key === HYPHEN && isLetter(codeAt(at))) continue;
    keys[count] = key;
    starts[count] = start;
    ends[count++] = at;
  }
  keys.length = count;
  return { keys, starts, ends };
}
