import { softmax, sum } from '../learn/linear.ts';
import { createClassifier, type Model } from '../learn/model.ts';
import { sampleOf } from '../learn/sample.ts';
import type { Scorer } from './scorer.ts';

/** The base is never so sure that nothing could be learnt against it. */
const LEAST_SHARE = 0.002;

/**
 * Lets what was learnt move probability among the labels at `places`. Any other label keeps the share that the base
 * gave it, so a stream about one subject cannot unteach the rest.
 */
function combine(base: number[], learnt: number[], places: number[]): number[] {
  const shares = softmax(base).map((share) => share + LEAST_SHARE);
  const own = places.map((at) => shares[at] as number);
  const total = sum(own);
  softmax(own.map((share, at) => Math.log(share) + (learnt[at] as number))).forEach((share, at) => {
    shares[places[at] as number] = share * total;
  });
  return shares.map(Math.log);
}

/** A base model, with what was learnt from a user's stream on top. A label that has since been removed is ignored. */
export function adaptedScorer(base: Scorer, model: Model): Scorer {
  const classifier = createClassifier(model);
  const isKept = (_: unknown, at: number): boolean => base.labels.includes(model.labels[at] as string);
  const places = model.labels.filter(isKept).map((label) => base.labels.indexOf(label));
  return {
    labels: base.labels,
    scores: (subject) =>
      combine(base.scores(subject), classifier.scores(sampleOf(subject.segmented)).filter(isKept), places),
  };
}
