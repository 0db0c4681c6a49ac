import { foldCode } from '../text/fold.ts';
import { acronym } from './index-text.ts';
import { isHan, isVisible, isWord, type Tokens, tokenize } from './tokens.ts';
import type { Term } from './tree.ts';

/** A term, ready to be looked for. */
export interface Pattern {
  type: 'pattern';
  tokens: Tokens;
  /** Whether its first token may be the end of a longer word, and its last the start of one. */
  openStart: boolean;
  openEnd: boolean;
  inTitle: boolean;
  /** If case matters, the letters that an occurrence must have. */
  letters?: string;
  /** A token of `IndexText.acronyms` that every matching document has. */
  acronym?: string;
  /** The longer patterns inside which an occurrence does not count. */
  masks: Pattern[];
}

/** What `=` compares: the letters that have case, with their accents, at any width. */
export function casedLetters(text: string): string {
  return text.normalize('NFKC').replace(/\P{Cased}/gu, '');
}

export function patternOf({ text, exact, prefix, inTitle = false }: Term, masks: Pattern[] = []): Pattern {
  const tokens = tokenize(text);
  const codes = text
    .split('')
    .map((unit) => foldCode(unit.charCodeAt(0)))
    .filter(isVisible);
  // Chinese has no word boundaries, so a term with any Han in it is a plain run of characters.
  const isRun = tokens.split(' ').some((token) => isHan(token.charCodeAt(0)));
  const letters = exact ? casedLetters(text) : '';
  return {
    type: 'pattern',
    tokens,
    openStart: isRun && isWord(codes[0] ?? 0),
    openEnd: prefix ? isWord(tokens.charCodeAt(tokens.length - 1)) : isRun && isWord(codes.at(-1) ?? 0),
    inTitle,
    ...(letters && { letters }),
    ...(exact && !prefix && /^[A-Za-z]+[A-Z][A-Za-z]*$/.test(text) && { acronym: acronym(tokens) }),
    masks: masks.filter((mask) => mask.tokens !== tokens && mask.tokens.includes(tokens)),
  };
}
