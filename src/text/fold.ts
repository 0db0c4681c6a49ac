import { draftOf, stringOf } from './draft.ts';
import { buildFoldTable } from './fold-table.ts';

/** Raise this when any character folds differently: indexes and models hold folded text. */
export const FOLD_VERSION = 1;

const TABLE = buildFoldTable();

/** The folded form of one UTF-16 code unit. */
export function foldCode(code: number): number {
  return TABLE[code] as number;
}

/**
 * Removes the differences that do not change what a text says: case, Latin accents, width, the style of quotes, and
 * traditional against simplified characters. Each character keeps its offset.
 */
export function fold(text: string): string {
  const codes = draftOf(text.length);
  for (let at = 0; at < text.length; at++) codes[at] = TABLE[text.charCodeAt(at)] as number;
  return stringOf(codes, text.length);
}
