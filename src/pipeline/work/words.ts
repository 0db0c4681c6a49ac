import { setUserWords } from '../../text/jieba.ts';
import { perVersion, type Shared } from '../shared.ts';

/** The domain dictionary. */
export type Words = Shared<string[]>;

/** Brings this thread's segmenter up to date. It costs nothing while the dictionary stays the same. */
export const applyWords: (words: Words) => void = perVersion<string[], void>(setUserWords);
