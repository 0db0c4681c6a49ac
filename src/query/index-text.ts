import { type Tokens, tokenize } from './tokens.ts';

/** What the search index holds of a document. */
export interface IndexText {
  title: Tokens;
  text: Tokens;
}

/** Pure, so that worker threads can do it for the store. */
export function indexText(title: string | undefined, text: string): IndexText {
  return { title: tokenize(title ?? ''), text: tokenize(text) };
}
