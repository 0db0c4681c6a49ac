import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fold } from '../../text/fold.ts';
import { lexiconFolder } from './lexicon.ts';

export const commonWordsFile = (): string => join(lexiconFolder('zh'), 'common.list');

let words: Set<string> | undefined;

/** Whether Chinese text begins with an everyday word of two characters, and so not with a name. */
export function beginsCommonly(text: string): boolean {
  words ??= new Set(readFileSync(commonWordsFile(), 'utf8').replace(/^#.*/gm, '').split(/\s+/));
  return words.has(fold(text.slice(0, 2)));
}
