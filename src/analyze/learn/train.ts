import type { Scores } from '../../domain/model.ts';
import { Problem } from '../../domain/problem.ts';
import { trainBayes } from './bayes.ts';
import { type Calibration, calibrate } from './calibrate.ts';
import { FULL_RECIPE, type Recipe, type Sample } from './features.ts';
import { argmax, classSizes, createShuffler, type Dataset, type Linear, mixOf, scoresOf, spreadOf } from './linear.ts';
import { type Model, packModel } from './model.ts';
import { fitSpace, type Vector, vectorsOf } from './space.ts';
import { trainSvm } from './svm.ts';

export interface Example extends Sample {
  label: string;
}

export const LEARNERS = ['blend', 'svm', 'bayes'] as const;
export type Learner = (typeof LEARNERS)[number];

export interface TrainOptions {
  unlabelled?: readonly Sample[];
  recipe?: Recipe;
  maxFeatures?: number;
}

export interface Training {
  model: Model;
  learner: Learner;
  /** How many rows were scored by models that had not seen them, and how each learner did. */
  heldOut: number;
  scores: Record<Learner, Scores>;
}

/** Keeps a model under 10 MB in memory. */
const MAX_FEATURES = 200_000;
const MAX_WEIGHTS = 4_000_000;
const MAX_LABELS = 200;
/** Folds are tried until this many rows have been scored, which tells the learners apart well enough. */
const ENOUGH_HELD_OUT = 1500;
const FOLDS = 5;
/** What Naive Bayes counts for in the blend. It knows more when there is more to learn from unlabelled rows. */
const BAYES_SHARE = { plain: 0.3, withEm: 0.7 };
/** One learner alone must beat the blend by this, over the root of the rows scored: less is chance. */
const CHANCE = 0.3;
/** EM gains nothing from more. */
const MAX_UNLABELLED = 10_000;

function labelsOf(examples: readonly Example[]): string[] {
  const labels = [...new Set(examples.map(({ label }) => label))].sort();
  if (labels.length < 2)
    throw new Problem('invalid', {
      en: `Training needs at least two different labels, and found ${labels.length ? `only "${labels[0]}"` : 'none'}.`,
      zh: `训练至少需要两种不同的标签，但${labels.length ? `只找到“${labels[0]}”` : '一种也没有找到'}。`,
    });
  if (labels.length > MAX_LABELS)
    throw new Problem('too-large', {
      en: `There are ${labels.length} different labels, and a model can have ${MAX_LABELS} at most.`,
      zh: `共有 ${labels.length} 种标签，而一个模型最多只能有 ${MAX_LABELS} 种。`,
    });
  return labels;
}

/** The rows of each fold. Every class is dealt evenly among them. */
function foldsOf({ classOf }: Dataset): Set<number>[] {
  const dealt = createShuffler()([...classOf.keys()]).sort((a, b) => (classOf[a] as number) - (classOf[b] as number));
  const needed = Math.min(FOLDS, dealt.length, Math.ceil((ENOUGH_HELD_OUT * FOLDS) / dealt.length));
  return Array.from({ length: needed }, (_, fold) => new Set(dealt.filter((_row, at) => at % FOLDS === fold)));
}

/** Scores each fold with both learners, trained on the other folds. */
function crossValidate(data: Dataset, unlabelled: Vector[]): { truth: number[]; svm: number[][]; bayes: number[][] } {
  const found: ReturnType<typeof crossValidate> = { truth: [], svm: [], bayes: [] };
  for (const fold of foldsOf(data)) {
    const isKept = (_: unknown, at: number): boolean => !fold.has(at);
    const rest = { ...data, rows: data.rows.filter(isKept), classOf: data.classOf.filter(isKept) };
    const [svm, bayes] = [trainSvm(rest), trainBayes(rest, unlabelled)];
    for (const at of fold) {
      found.truth.push(data.classOf[at] as number);
      found.svm.push(scoresOf(svm, data.rows[at] as Vector));
      found.bayes.push(scoresOf(bayes, data.rows[at] as Vector));
    }
  }
  return found;
}

/** How much of each learner's scores to take. */
interface Mix {
  svm: number;
  bayes: number;
}

function trainMix(data: Dataset, unlabelled: Vector[], mix: Mix, { sharpness, offsets }: Calibration): Linear {
  const parts = [
    ...(mix.svm ? [{ linear: trainSvm(data), share: mix.svm * sharpness }] : []),
    ...(mix.bayes ? [{ linear: trainBayes(data, unlabelled), share: mix.bayes * sharpness }] : []),
  ];
  return mixOf(parts).map(({ weights, bias }, label) => ({ weights, bias: bias + (offsets[label] as number) }));
}

/** Cross-validates an SVM, Naive Bayes and their blend, and trains the best on every example. */
export function train(examples: readonly Example[], options: TrainOptions = {}): Training {
  const labels = labelsOf(examples);
  const { recipe = FULL_RECIPE, maxFeatures = Math.min(MAX_FEATURES, Math.floor(MAX_WEIGHTS / labels.length)) } =
    options;
  const others = createShuffler()([...(options.unlabelled ?? [])]).slice(0, MAX_UNLABELLED);
  const space = fitSpace([...examples, ...others], recipe, maxFeatures);
  const classOf = examples.map(({ label }) => labels.indexOf(label));
  const data = { rows: vectorsOf(space, examples), classOf, classes: labels.length, features: space.features.length };
  const unlabelled = vectorsOf(space, others);

  const { truth, svm, bayes } = crossValidate(data, unlabelled);
  const blended = others.length > examples.length ? BAYES_SHARE.withEm : BAYES_SHARE.plain;
  const trials = LEARNERS.map((learner) => {
    const share = { blend: blended, svm: 0, bayes: 1 }[learner];
    const mix = { svm: (1 - share) / spreadOf(svm), bayes: share / spreadOf(bayes) };
    const scores = svm.map((row, at) =>
      row.map((score, k) => mix.svm * score + mix.bayes * (bayes[at]?.[k] as number)),
    );
    return { learner, mix, ...calibrate(scores, truth, classSizes(classOf, labels.length)) };
  });
  const handicap = CHANCE / Math.sqrt(truth.length);
  const merits = trials.map(({ learner, scores }) => scores.macroF1 - (learner === 'blend' ? 0 : handicap));
  const best = trials[argmax(merits)] as (typeof trials)[number];
  return {
    model: packModel(space, labels, trainMix(data, unlabelled, best.mix, best)),
    learner: best.learner,
    heldOut: truth.length,
    scores: Object.fromEntries(trials.map(({ learner, scores }) => [learner, scores])) as Training['scores'],
  };
}
