import { type Tokens, tokenize } from './tokens.ts';

/** What the search index holds of a document. */
export interface IndexText {
  title: Tokens;
  text: Tokens;
  /** An `acronym` token for each word with a capital past its first letter, so that `=WHO` need not read every "who". */
  acronyms: Tokens;
}

/** It begins with a private-use character, as no word does. */
export const acronym = (word: string): string => `\uf8f1${word}`;

/** Pure, so that worker threads can do it for the store. */
export function indexText(title: string | undefined, text: string): IndexText {
  const acronyms = new Set<string>();
  const read = (source: string): Tokens => {
    const changes: number[] = [];
    const tokens = tokenize(source, { changes });
    let end = 0;
    for (const at of changes) {
      if (at < end) continue;
      end = tokens.indexOf(' ', at);
      if (end < 0) end = tokens.length;
      acronyms.add(acronym(tokens.slice(tokens.lastIndexOf(' ', at) + 1, end)));
    }
    return tokens;
  };
  return { title: read(title ?? ''), text: read(text), acronyms: [...acronyms].join(' ') };
}
