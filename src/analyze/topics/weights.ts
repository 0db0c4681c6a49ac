import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { hash } from '../../text/hash.ts';
import type { Segmented } from '../../text/segment.ts';
import { isHanCode } from '../../text/terms.ts';
import { wordFacts } from '../../text/word-facts.ts';
import { addTo, type Sparse, unit } from '../sparse.ts';

const TITLE_COUNT = 3;

/** Words that are rarer than this, as a share of English articles or as a logarithm of jieba's count, are all alike. */
const RARE_SHARE = 0.02;
const RARE_COMMONNESS = 3;
const HIGHEST_COMMONNESS = 5;

let shares: Map<string, number> | undefined;

function shareOf(term: string): number {
  shares ??= new Map(
    Object.entries(
      JSON.parse(readFileSync(createRequire(import.meta.url).resolve('#root/models/stories/english.json'), 'utf8')),
    ),
  );
  return Math.max(RARE_SHARE, shares.get(term) ?? 0);
}

/** From 0 to 1, by general usage and not the stream's: a focused stream would make its own topic's words look common. */
export function rarity(term: string): number {
  if (!isHanCode(term.charCodeAt(0))) return Math.log(shareOf(term)) / Math.log(RARE_SHARE);
  const excess = Math.max(0, wordFacts(hash(term)).commonness - RARE_COMMONNESS);
  return Math.max(0, 1 - excess / (HIGHEST_COMMONNESS - RARE_COMMONNESS));
}

/** A lone character or a number says nothing of a subject. */
const isTelling = (term: string): boolean => term.length > 1 && !/^[\d.,%]+$/.test(term);

/** Each use of each telling term. The title's count several times. */
export function tokensOf({ title, body }: Segmented): string[] {
  return [...Array.from({ length: TITLE_COUNT }, () => title.terms).flat(), ...body.terms].filter(isTelling);
}

export function vectorOf(segmented: Segmented): Sparse<string> {
  const counts: Sparse<string> = new Map();
  for (const term of tokensOf(segmented)) addTo(counts, term, 1);
  return unit([...counts].map(([term, count]) => [term, (1 + Math.log(count)) * rarity(term)]));
}
