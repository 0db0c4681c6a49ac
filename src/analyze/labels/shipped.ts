import { catalogueOf } from '../../domain/category.ts';
import { SENTIMENTS } from '../../domain/document.ts';
import type { ModelTask } from '../../domain/model.ts';
import { createEvidence, type Evidence } from '../category/evidence.ts';
import { shippedSentiment } from '../sentiment/shipped.ts';
import type { Scorer } from './scorer.ts';

const CATALOGUE = catalogueOf();
let evidence: Evidence | undefined;

/** The categories as they are shipped, without any user's seeds. */
function shippedEvidence(): Evidence {
  evidence ??= createEvidence(CATALOGUE);
  return evidence;
}

export function seededScorer(labels: readonly string[], seeded = shippedEvidence()): Scorer {
  return { labels, scores: (subject) => seeded.scores(subject, labels) };
}

export function shippedScorer(task: ModelTask): Scorer {
  if (task === 'category') return seededScorer(CATALOGUE.map(({ code }) => code));
  return { labels: SENTIMENTS, scores: ({ segmented, lang }) => shippedSentiment(segmented, lang) };
}
