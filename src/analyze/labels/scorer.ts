import type { Segmented } from '../../text/segment.ts';
import { argmax } from '../learn/linear.ts';

/** A document, as far as its labels depend on it. */
export interface Subject {
  segmented: Segmented;
  section?: string;
  lang?: string;
}

/** A shipped, trained or adapted model. */
export interface Scorer {
  labels: readonly string[];
  /** One for each label. Their softmax gives the probabilities. */
  scores(subject: Subject): number[];
}

export function labelOf(scorer: Scorer, subject: Subject): string {
  return scorer.labels[argmax(scorer.scores(subject))] as string;
}

/** The same model, choosing among some of its labels. */
export function narrow(scorer: Scorer, labels: readonly string[]): Scorer {
  const places = labels.map((label) => scorer.labels.indexOf(label));
  return {
    labels,
    scores(subject) {
      const scores = scorer.scores(subject);
      return places.map((at) => scores[at] as number);
    },
  };
}
