import { fold } from './fold.ts';
import { jieba } from './jieba.ts';
import { isHanCode, termsOf } from './terms.ts';

/** A document's opening says what it is about, so no more is read. A Han character says three times as much. */
const MAX_BODY = { han: 2000, other: 6000 };
const MAX_TITLE = 300;

const HAN = /[\u3400-\u9fff]/;

/** A number such as 3.5, a word with any apostrophe, a line break, or any other visible character. */
const TOKEN = /\d+(?:[.,]\d+)+|[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(?:'[a-z]{1,2}\b)?|\n|\S/gu;

/** A title or a body, as far as it is read. */
export interface Passage {
  /** Folded, with each character at its offset in the original. */
  text: string;
  /** In order, with stop words, punctuation and line breaks, but no spaces. */
  words: string[];
  /** The words that carry meaning, in order: no stop words or marks, and English stemmed. */
  terms: string[];
}

/** The one segmentation of a document, which every analyser shares. */
export interface Segmented {
  title: Passage;
  body: Passage;
  /** Whether it is mainly in Han characters. */
  han: boolean;
}

export interface TaggedWord {
  word: string;
  /** jieba's, such as `n`, `nr` (a person), `ns` (a place), `v`, and `eng` for any Latin word. */
  tag: string;
}

function cut(folded: string): string[] {
  if (!HAN.test(folded)) return folded.match(TOKEN) ?? [];
  const words: string[] = [];
  for (const word of jieba().cut(folded, true)) {
    const code = word.charCodeAt(0);
    if (code <= 0x20) {
      if (word.endsWith('\n')) words.push('\n');
    } else if (code > 0x7f || word.length === 1 || HAN.test(word)) words.push(word);
    // Latin words come out as they would from a text with no Han.
    else words.push(...(word.match(TOKEN) ?? []));
  }
  return words;
}

/** The folded words and marks of a whole text. The caller bounds its length. */
export function segment(text: string): string[] {
  return cut(fold(text));
}

/** Words with their parts of speech. It costs over twice as much as `segment`. */
export function tag(text: string): TaggedWord[] {
  return jieba()
    .tag(fold(text), true)
    .filter(({ word }) => word.trim());
}

/** Judged by the first few hundred characters, of which a fifth in Han outweigh the rest. */
export function isMainlyHan(text: string): boolean {
  const length = Math.min(text.length, 400);
  let han = 0;
  for (let at = 0; at < length; at++) if (isHanCode(text.charCodeAt(at))) han++;
  return han * 5 > length;
}

function passageOf(original: string, limit: number): Passage {
  const text = fold(original.slice(0, limit));
  const words = cut(text);
  return { text, words, terms: termsOf(words) };
}

export function segmentDocument({ title = '', text = '' }: { title?: string; text?: string }): Segmented {
  const han = isMainlyHan(title.slice(0, MAX_TITLE) + text.slice(0, MAX_TITLE));
  return { title: passageOf(title, MAX_TITLE), body: passageOf(text, han ? MAX_BODY.han : MAX_BODY.other), han };
}
