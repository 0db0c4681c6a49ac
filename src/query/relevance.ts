import type { CompiledQuery } from './compile.ts';
import { findAll } from './passage.ts';
import type { Subject } from './subject.ts';

/** BM25's usual constants, and a typical article's length in characters of tokens. */
const SATURATION = 1.2;
const LENGTH_WEIGHT = 0.75;
const TYPICAL_LENGTH = 2500;

/** A first paragraph, in characters of tokens. */
const LEAD_LENGTH = 300;

/** What a term earns in the title and in the lead, beside at most 1 for its frequency. */
const TITLE_SCORE = 1;
const LEAD_SCORE = 0.25;

/** How much a document is about the query. It uses no statistics of the store, so every store ranks alike. */
export function relevance({ wanted }: CompiledQuery, { title, text }: Subject): number {
  const half = SATURATION * (1 - LENGTH_WEIGHT + (LENGTH_WEIGHT * text.tokens.length) / TYPICAL_LENGTH);
  let score = 0;
  for (const pattern of wanted) {
    if (findAll(title, [pattern]).length) score += TITLE_SCORE;
    const places = pattern.inTitle ? [] : findAll(text, [pattern]);
    if (places[0]) score += places.length / (places.length + half) + (places[0].start < LEAD_LENGTH ? LEAD_SCORE : 0);
  }
  return score;
}
