import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Jieba } from '@node-rs/jieba';
import { fold } from './fold.ts';

/** High enough that a user's word beats its split into any two common words. */
const USER_WORD_FREQUENCY = 2000;

const require = createRequire(import.meta.url);

let loaded: Jieba | undefined;
let userWords = new Set<string>();

function teach(segmenter: Jieba, words: string[]): void {
  if (words.length)
    segmenter.loadDict(Buffer.from(words.map((word) => `${word} ${USER_WORD_FREQUENCY} nz\n`).join('')));
}

/** Lines of a word, its count and its tag. The package's `dict` module would also read, and keep, an IDF table. */
export const dictionaryPath = (): string => require.resolve('@node-rs/jieba/dict.txt');

/** This thread's segmenter. It takes 150 ms and 40 MB, so it is made only when Han text comes. */
export function jieba(): Jieba {
  if (loaded) return loaded;
  const library: { Jieba: typeof Jieba } = require('@node-rs/jieba');
  loaded = library.Jieba.withDict(readFileSync(dictionaryPath()));
  teach(loaded, [...userWords]);
  return loaded;
}

/** Sets the words that this thread keeps whole, besides jieba's own. Adding is cheap; removing reloads jieba. */
export function setUserWords(words: Iterable<string>): void {
  const next = new Set([...words].map(fold).filter((word) => /^\S+$/.test(word)));
  const added = [...next.difference(userWords)];
  if (next.size - added.length < userWords.size) loaded = undefined;
  if (loaded) teach(loaded, added);
  userWords = next;
}
