import { MODEL_TASKS, type ModelFacts, type ModelTask } from '../../domain/model.ts';
import type { Sample } from '../learn/features.ts';
import { softmax } from '../learn/linear.ts';
import { createClassifier, type Model } from '../learn/model.ts';
import { decodeModel, encodeModel, notAModel } from '../learn/model-file.ts';
import { sampleOf } from '../learn/sample.ts';
import { type Training, train } from '../learn/train.ts';
import type { Scorer, Subject } from './scorer.ts';
import { shippedScorer } from './shipped.ts';

/** A label gives one cue for each of these probabilities that it passes. */
const CUE_LEVELS = [0.15, 0.3, 0.5, 0.7, 0.9];

/** Texts with more words than this say enough themselves, and the shipped categories would only mislead. */
const SHORT_TEXT_WORDS = 100;

/** What the shipped model thinks is a feature too, so that a model from few examples starts with its knowledge. */
function createSampler(task: ModelTask, advised = true): (subject: Subject) => Sample {
  const shipped = shippedScorer(task);
  return (subject) => {
    const cues = softmax(advised ? shipped.scores(subject) : []).flatMap((share, at) =>
      CUE_LEVELS.filter((level) => share > level).map((level) => `${shipped.labels[at]}>${level}`),
    );
    return sampleOf(subject.segmented, subject.section ? [...cues, `section:${subject.section}`] : cues);
  };
}

export function trainedScorer(task: ModelTask, model: Model): Scorer {
  const [classifier, sample] = [createClassifier(model), createSampler(task)];
  return { labels: model.labels, scores: (subject) => classifier.scores(sample(subject)) };
}

/** Gives a model's file, and how the learners did. */
export function trainModel(
  task: ModelTask,
  labelled: readonly (Subject & { label: string })[],
  unlabelled: readonly Subject[] = [],
): Training & { file: Uint8Array } {
  const short = labelled.filter(({ segmented }) => segmented.body.words.length < SHORT_TEXT_WORDS);
  const sample = createSampler(task, task === 'sentiment' || short.length * 2 > labelled.length);
  const examples = labelled.map((subject) => ({ ...sample(subject), label: subject.label }));
  const training = train(examples, { unlabelled: unlabelled.map(sample) });
  const about = { task, examples: examples.length, scores: training.scores[training.learner] };
  return { ...training, file: encodeModel(training.model, about) };
}

/** Opens a file from `trainModel`, which may come from anywhere. */
export function openTrained(file: Uint8Array): { model: Model; facts: ModelFacts } {
  const { model, about } = decodeModel(file);
  const { task, examples, scores } = Object(about) as ModelFacts;
  const { accuracy, macroF1 } = Object(scores) as ModelFacts['scores'];
  if (!MODEL_TASKS.includes(task) || !Number.isInteger(examples) || ![accuracy, macroF1].every(Number.isFinite))
    throw notAModel();
  return { model, facts: { task, labels: model.labels, examples, scores: { accuracy, macroF1 } } };
}
