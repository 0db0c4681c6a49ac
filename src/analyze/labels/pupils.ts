import type { Lesson, ModelTask } from '../../domain/model.ts';
import { type Passage, segmentDocument } from '../../text/segment.ts';
import { argmax, softmax } from '../learn/linear.ts';
import { addTo, dot, type Vector } from '../learn/space.ts';
import type { Labeller } from './labeller.ts';
import type { Subject } from './scorer.ts';

/** A document of the stream. Labels are positions among the base's. */
export interface Pupil {
  lesson: Lesson;
  subject: Subject;
  /** What the base says, and how sure it is. */
  guess: number;
  certainty: number;
  /** Its label, where something besides the model gives one, and the document without whatever gave it. */
  known?: { label: number; question: Subject };
}

/** A headline that the base is this sure of labels its body. */
const SURE_TITLE = 0.8;
const LEAST_BODY_WORDS = 20;
/** A document with this cosine to a corrected one is probably wrong in the same way. */
const KINSHIP = 0.25;
/** So that the stream's main subject does not swamp the others. */
const MAX_ANCHORS_A_LABEL = 150;

const NOTHING: Passage = { text: '', words: [], terms: [] };

function knownOf(task: ModelTask, labeller: Labeller, lesson: Lesson, subject: Subject): Pupil['known'] {
  const base = labeller.bases[task];
  const known = (label: string, question: Subject): Pupil['known'] =>
    base.labels.includes(label) ? { label: base.labels.indexOf(label), question } : undefined;
  if (lesson.corrected) return known(lesson.corrected.label, subject);
  if (task !== 'category') return undefined;
  const { segmented, lang } = subject;
  const filed = lesson.fixed ?? labeller.evidence.sectionOf(lesson.section);
  if (filed) return known(filed, { segmented, lang });
  if (segmented.body.words.length < LEAST_BODY_WORDS) return undefined;
  const shares = softmax(base.scores({ segmented: { ...segmented, body: NOTHING }, lang }));
  const label = argmax(shares);
  if ((shares[label] as number) < SURE_TITLE) return undefined;
  return { label, question: { segmented: { ...segmented, title: NOTHING }, lang } };
}

export function pupilsOf(task: ModelTask, labeller: Labeller, lessons: readonly Lesson[]): Pupil[] {
  return lessons.map((lesson) => {
    const subject = { segmented: segmentDocument(lesson), section: lesson.section, lang: lesson.lang };
    const shares = softmax(labeller.bases[task].scores(subject));
    const guess = argmax(shares);
    const known = knownOf(task, labeller, lesson, subject);
    return { lesson, subject, guess, certainty: shares[guess] as number, known };
  });
}

/** For each document, the corrected ones that it resembles, nearest first. */
export function kinOf(pupils: Pupil[], rows: Vector[], features: number): Map<Pupil, Pupil[]> {
  const likeness = pupils.map((): { corrected: Pupil; cosine: number }[] => []);
  const dense = new Float32Array(features);
  pupils.forEach((corrected, at) => {
    if (!corrected.lesson.corrected || !corrected.known) return;
    const own = rows[at] as Vector;
    addTo(dense.fill(0), own, 1);
    const length = dot(own, dense);
    rows.forEach((row, other) => {
      const cosine = pupils[other]?.known ? 0 : dot(row, dense) / length;
      if (cosine > KINSHIP) likeness[other]?.push({ corrected, cosine });
    });
  });
  const kin = likeness.map((like) => like.sort((a, b) => b.cosine - a.cosine).map(({ corrected }) => corrected));
  return new Map(pupils.map((pupil, at) => [pupil, kin[at] as Pupil[]]));
}

/** The surer half of what the base gives each label. They hold a new model to what was right already. */
export function anchorsOf(pupils: Pupil[]): Set<Pupil> {
  const byLabel = new Map<number, Pupil[]>();
  for (const pupil of pupils.toSorted((a, b) => b.certainty - a.certainty))
    if (!byLabel.get(pupil.guess)?.push(pupil)) byLabel.set(pupil.guess, [pupil]);
  return new Set(
    [...byLabel.values()].flatMap((own) => own.slice(0, Math.min(MAX_ANCHORS_A_LABEL, Math.ceil(own.length / 2)))),
  );
}
