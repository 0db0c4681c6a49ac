import type { Match, Watch } from '../../domain/monitor.ts';
import { createMatcher } from '../../monitor/matcher.ts';
import type { Facts } from '../../query/subject.ts';
import { segmentDocument } from '../../text/segment.ts';
import { perVersion } from '../shared.ts';
import type { Analyzer, Knowledge } from './analyzer.ts';
import { applyWords, type Words } from './words.ts';

const currentMatcher = perVersion(createMatcher);

/** It runs last, since a query may ask for a category or a sentiment. */
export function monitorAnalyzer({ watches, timezone }: Knowledge): Analyzer {
  if (!watches) return () => ({});
  const match = currentMatcher(watches);
  const clock = { timezone, now: Date.now() };
  return (document, segmented, { category, subcategory, sentiment }) => {
    const found = match({ ...document, category, subcategory, sentiment }, clock, () => segmented);
    return { matches: { version: watches.version, found } };
  };
}

/** The matches of each of some stored documents. */
export function matchHistory(documents: Facts[], watch: Watch, timezone: string, words?: Words): Match[][] {
  if (words) applyWords(words);
  const match = createMatcher([watch]);
  const clock = { timezone, now: Date.now() };
  return documents.map((facts) => match(facts, clock, () => segmentDocument(facts)));
}
