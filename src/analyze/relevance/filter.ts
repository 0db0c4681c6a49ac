import type { Document } from '../../domain/document.ts';
import type { Segmented } from '../../text/segment.ts';
import type { Sample } from '../learn/features.ts';
import { createClassifier, type Model } from '../learn/model.ts';
import { decodeModel } from '../learn/model-file.ts';

export type Context = Partial<Pick<Document, 'site' | 'category'>>;

/** Scores a document. Below 0 it is irrelevant, and near 0 the filter is unsure. */
export type Filter = (segmented: Segmented, context: Context) => number;

/** Stop words are left out: from a few examples, they would be learnt as if they meant something. */
export function relevanceSample({ title, body }: Segmented, { site, category }: Context): Sample {
  const cues = [site && `site:${site}`, category && `category:${category}`];
  return { title: title.terms, words: body.terms, cues: cues.filter((cue): cue is string => Boolean(cue)) };
}

export function scorerOf(model: Model): (sample: Sample) => number {
  const classifier = createClassifier(model);
  return (sample) => {
    const [irrelevant = 0, relevant = 0] = classifier.scores(sample);
    return relevant - irrelevant;
  };
}

export function createFilter(file: Uint8Array): Filter {
  const score = scorerOf(decodeModel(file).model);
  return (segmented, context) => score(relevanceSample(segmented, context));
}
