import type { Lesson, ModelFacts, ModelTask, Outcome, Scores } from '../../domain/model.ts';
import { segmentDocument } from '../../text/segment.ts';
import { readShipped } from '../category/shipped.ts';
import { argmax } from '../learn/linear.ts';
import { measure } from '../learn/metrics.ts';
import type { Model } from '../learn/model.ts';
import { encodeModel } from '../learn/model-file.ts';
import { adaptedScorer } from './adapted.ts';
import { type Classroom, createClassroom } from './classroom.ts';
import { createLabeller, type LabelSetup } from './labeller.ts';
import { type Pupil, pupilsOf } from './pupils.ts';
import { labelOf, type Scorer, type Subject } from './scorer.ts';

export interface AdaptInput {
  task: ModelTask;
  setup: LabelSetup;
  lessons: Lesson[];
  /** What the adapted model in use has learnt from, if there is one. */
  seen?: ModelFacts['seen'];
}

export interface Adaptation {
  outcome: Outcome;
  scores?: Scores;
  currentScores?: Scores;
  adopted?: { file: Uint8Array; facts: ModelFacts };
}

const FOLDS = 3;
/** Fewer known labels can show nothing. */
const LEAST_KNOWN = 5;
/** How loudly what was learnt may speak beside the base. The quietest wins ties. */
const STRENGTHS = [1, 2, 4];
/** The shares that may change label. Corrections are all the base's mistakes, so alone they would flatter any change. */
const MAX_DRIFT = { anchors: 0.05, bystanders: 0.3, examples: 0.04 };

const louder = (model: Model, strength: number): Model => ({
  ...model,
  steps: model.steps.map((step) => step * strength),
  biases: model.biases.map((bias) => bias * strength),
});

const foldOf = ({ lesson }: Pupil): number => lesson.id % FOLDS;
const answer = (scorer: Scorer, subject: Subject): number => argmax(scorer.scores(subject));
const share = <T>(items: T[], test: (item: T) => boolean): number => items.filter(test).length / (items.length || 1);

/** Whether it has changed too much that nobody asked it to change. */
function drifts(scorerFor: (pupil: Pupil) => Scorer, { bystanders, anchors }: Classroom): boolean {
  const changed = new Set(bystanders.filter((pupil) => answer(scorerFor(pupil), pupil.subject) !== pupil.guess));
  return (
    changed.size > MAX_DRIFT.bystanders * bystanders.length ||
    share([...anchors], (pupil) => changed.has(pupil)) > MAX_DRIFT.anchors
  );
}

/** Whether it has lost its grip on subjects that the stream may lack. */
function forgets(candidate: Scorer, base: Scorer): boolean {
  const examples = readShipped('examples').map(({ label, title }) => ({
    label,
    segmented: segmentDocument({ title }),
  }));
  const known = examples.filter((example) => labelOf(base, example) === example.label);
  return share(known, (example) => labelOf(candidate, example) !== example.label) > MAX_DRIFT.examples;
}

/** A sign test: the answers that it mends must outnumber those that it breaks by more than chance would. */
function isBetter(truth: number[], candidate: number[], rival: number[]): boolean {
  const mended = truth.filter((label, at) => candidate[at] === label && rival[at] !== label).length;
  const broken = truth.filter((label, at) => candidate[at] !== label && rival[at] === label).length;
  return mended - broken > Math.sqrt(mended + broken);
}

/**
 * One round of learning from corrections and the stream. Every known label is answered by a model that did not learn
 * from it, and the result is adopted only if it beats both the base and the model in use.
 */
export function adapt({ task, setup, lessons, seen }: AdaptInput): Adaptation {
  const labeller = createLabeller(setup);
  const base = labeller.bases[task];
  const pupils = pupilsOf(task, labeller, lessons);
  const exam = pupils.flatMap((pupil) => (pupil.known ? [{ pupil, ...pupil.known }] : []));
  if (exam.length < LEAST_KNOWN) return { outcome: 'too-little' };
  const classroom = createClassroom(pupils, base.labels);
  const whole = classroom.learn(() => true);
  if (!whole) return { outcome: 'too-little' };
  const folds = Array.from({ length: FOLDS }, (_, fold) => classroom.learn((pupil) => foldOf(pupil) !== fold));

  const truth = exam.map(({ label }) => label);
  const baseAnswers = exam.map(({ question }) => answer(base, question));
  const trials = STRENGTHS.map((strength) => {
    const scorers = folds.map((model) => (model ? adaptedScorer(base, louder(model, strength)) : base));
    const scorerFor = (pupil: Pupil): Scorer => scorers[foldOf(pupil)] as Scorer;
    const answers = exam.map(({ pupil, question }) => answer(scorerFor(pupil), question));
    const model = louder(whole, strength);
    const strays = drifts(scorerFor, classroom) || (task === 'category' && forgets(adaptedScorer(base, model), base));
    return { model, answers, strays, scores: measure(truth, answers, base.labels.length) };
  });
  const best = trials[
    argmax(trials.map(({ scores, strays }) => scores.accuracy - (strays ? 1 : 0)))
  ] as (typeof trials)[0];

  // The model in use would shine on what it learnt from.
  const isNew = (_: unknown, at: number): boolean => {
    const { id, corrected } = (exam[at] as (typeof exam)[0]).pupil.lesson;
    return !seen || id > seen.id || (corrected?.at ?? 0) > seen.time;
  };
  const [newTruth, candidate] = [truth.filter(isNew), best.answers.filter(isNew)];
  if (!newTruth.length) return { outcome: 'too-little' };
  const current = exam.filter(isNew).map(({ question }) => answer(labeller.scorers[task], question));
  const compared = {
    scores: measure(newTruth, candidate, base.labels.length),
    currentScores: measure(newTruth, current, base.labels.length),
  };
  if (best.strays) return { outcome: 'drifts', ...compared };
  if (!isBetter(truth, best.answers, baseAnswers) || !isBetter(newTruth, candidate, current))
    return { outcome: 'no-better', ...compared };

  const facts: ModelFacts = {
    task,
    labels: best.model.labels,
    examples: exam.length,
    scores: best.scores,
    baseScores: measure(truth, baseAnswers, base.labels.length),
    seen: {
      id: Math.max(...lessons.map(({ id }) => id)),
      time: Math.max(...lessons.map(({ corrected }) => corrected?.at ?? 0)),
    },
  };
  return { outcome: 'adopted', ...compared, adopted: { file: encodeModel(best.model), facts } };
}
