import type { Document } from '../../domain/document.ts';
import { type FilterReport, MIN_MARKS } from '../../domain/monitor.ts';
import type { Message } from '../../domain/problem.ts';
import { segmentDocument } from '../../text/segment.ts';
import type { Recipe, Sample } from '../learn/features.ts';
import { sum } from '../learn/linear.ts';
import { type Model, packModel } from '../learn/model.ts';
import { encodeModel } from '../learn/model-file.ts';
import { fitSpace, vectorsOf } from '../learn/space.ts';
import { trainSvm } from '../learn/svm.ts';
import { relevanceSample, scorerOf } from './filter.ts';

export interface Marked {
  document: Document;
  relevant: boolean;
}

export interface TrainedFilter {
  report: FilterReport;
  /** Only if it passed. */
  model?: Uint8Array;
}

const RECIPE: Recipe = { words: 1, characters: 0.7, lead: 0.4, cues: 0.3 };
/** About 150 KB in each thread. */
const MAX_FEATURES = 10_000;
const FOLDS = MIN_MARKS;
/** Where to cut, from the mean irrelevant score to the mean relevant one. Hiding what matters is the worse mistake. */
const CUT = 0.35;
/** It must lose little that is relevant, leave a list that is mostly so, and hide enough to be worth the risk. */
const PASS = { recall: 0.9, precision: 0.8, hidden: 0.5 };

interface Example {
  sample: Sample;
  relevant: boolean;
  story: number;
}

function fit(examples: Example[]): Model {
  const samples = examples.map(({ sample }) => sample);
  const space = fitSpace(samples, RECIPE, MAX_FEATURES);
  const classOf = examples.map(({ relevant }) => Number(relevant));
  const data = { rows: vectorsOf(space, samples), classOf, classes: 2, features: space.features.length };
  return packModel(space, ['irrelevant', 'relevant'], trainSvm(data));
}

const storiesOf = (examples: Example[], relevant: boolean): number[] => [
  ...new Set(examples.flatMap((example) => (example.relevant === relevant ? [example.story] : []))),
];

interface Trial {
  relevant: boolean;
  fold: number;
  score: number;
}

/** Scores each example by a model that has seen nothing of its story, so that no reprint gives it away. */
function crossValidate(examples: Example[]): Trial[] {
  const [relevant, irrelevant] = [storiesOf(examples, true), storiesOf(examples, false)];
  // Each fold takes from both classes, so that the rest is not tilted against what is held out.
  const foldOf = new Map([relevant, irrelevant].flatMap((stories) => stories.map((story, at) => [story, at % FOLDS])));
  return Array.from({ length: FOLDS }, (_, fold) => {
    const score = scorerOf(fit(examples.filter(({ story }) => foldOf.get(story) !== fold)));
    return examples
      .filter(({ story }) => foldOf.get(story) === fold)
      .map(({ relevant, sample }) => ({ relevant, fold, score: score(sample) }));
  }).flat();
}

/** The score from which to keep. The SVM's own zero leans to whichever kind has been marked more often. */
function cutOf(trials: Trial[]): number {
  const meanOf = (relevant: boolean): number => {
    const scores = trials.flatMap((trial) => (trial.relevant === relevant ? [trial.score] : []));
    return sum(scores) / (scores.length || 1);
  };
  return meanOf(false) + CUT * (meanOf(true) - meanOf(false));
}

const percent = (share: number): string => `${Math.floor(share * 100)}%`;

function faultOf({ recall, precision, hidden }: typeof PASS): Message | undefined {
  if (recall < PASS.recall) {
    return {
      en: `The filter is off: it kept ${percent(recall)} of the relevant documents, and must keep ${percent(PASS.recall)}. Mark some more.`,
      zh: `过滤器未启用：它只保留了 ${percent(recall)} 的相关文章，须达到 ${percent(PASS.recall)}。请再标注一些。`,
    };
  }
  if (precision >= PASS.precision && hidden >= PASS.hidden) return undefined;
  return {
    en: `The filter is off: it hid ${percent(hidden)} of the irrelevant documents, and only ${percent(precision)} of what it kept was relevant. Mark some more.`,
    zh: `过滤器未启用：它滤掉了 ${percent(hidden)} 的无关文章，留下的文章中只有 ${percent(precision)} 相关。请再标注一些。`,
  };
}

const PASSED: Message = { en: 'The filter passed its test.', zh: '过滤器已通过验证。' };
const TOO_FEW: Message = {
  en: `The filter is off: mark documents of at least ${MIN_MARKS} relevant and ${MIN_MARKS} irrelevant stories.`,
  zh: `过滤器未启用：请至少标注 ${MIN_MARKS} 个相关话题和 ${MIN_MARKS} 个无关话题的文章。`,
};

/** Measures a linear SVM by cross-validation and, if it passes, trains it on every mark. */
export function trainFilter(marks: Marked[]): TrainedFilter {
  const examples = marks.map(({ document, relevant }) => ({
    sample: relevanceSample(segmentDocument(document), document),
    relevant,
    story: document.story ?? -document.id,
  }));
  const relevant = examples.filter((example) => example.relevant).length;
  const irrelevant = examples.length - relevant;
  const counts = { relevant, irrelevant, trainedAt: Date.now() };
  if ([true, false].some((mark) => storiesOf(examples, mark).length < MIN_MARKS))
    return { report: { ...counts, passed: false, verdict: TOO_FEW } };

  const trials = crossValidate(examples);
  const kept = trials.filter(({ fold, score }) => score >= cutOf(trials.filter((other) => other.fold !== fold)));
  const right = kept.filter((example) => example.relevant).length;
  const measured = { precision: right / (kept.length || 1), recall: right / relevant };
  const fault = faultOf({ ...measured, hidden: 1 - (kept.length - right) / irrelevant });
  const report = { ...counts, ...measured, baseline: relevant / examples.length };
  if (fault) return { report: { ...report, passed: false, verdict: fault } };
  const {
    biases: [against = 0, toward = 0],
    ...model
  } = fit(examples);
  const file = encodeModel({ ...model, biases: [against + cutOf(trials), toward] });
  return { report: { ...report, passed: true, verdict: PASSED }, model: file };
}
