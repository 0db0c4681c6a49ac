import { trainBayes } from '../learn/bayes.ts';
import { WORDS_RECIPE } from '../learn/features.ts';
import { mixOf, scoresOf, spreadOf } from '../learn/linear.ts';
import { type Model, packModel } from '../learn/model.ts';
import { sampleOf } from '../learn/sample.ts';
import { fitSpace, type Vector, vectorsOf } from '../learn/space.ts';
import { trainSvm } from '../learn/svm.ts';
import { anchorsOf, kinOf, type Pupil } from './pupils.ts';

/** Keeps an adapted model under 1.5 MB. */
const MAX_FEATURES = 30_000;
/** A correction counts as this many documents. */
const CORRECTION_WEIGHT = 3;

const BLANK: Vector = { at: new Int32Array(), values: new Float32Array() };

export interface Classroom {
  /** Documents that no label or correction bears on, and the surer of them. */
  bystanders: Pupil[];
  anchors: Set<Pupil>;
  /** Learns from some of the documents. It gives nothing if they have fewer than two labels. */
  learn(isUsed: (pupil: Pupil) => boolean): Model | undefined;
}

/** Known labels, their look-alikes and the anchors train an SVM and Naive Bayes; EM takes in all the rest. */
export function createClassroom(pupils: Pupil[], labels: readonly string[]): Classroom {
  const samples = pupils.map(({ subject }) => sampleOf(subject.segmented));
  const space = fitSpace(samples, WORDS_RECIPE, MAX_FEATURES);
  const features = space.features.length;
  const vectors = vectorsOf(space, samples);
  const kin = kinOf(pupils, vectors, features);
  const bystanders = pupils.filter((pupil) => !pupil.known && !kin.get(pupil)?.length);
  const anchors = anchorsOf(bystanders);

  function learn(isUsed: (pupil: Pupil) => boolean): Model | undefined {
    const labelled: { row: Vector; label: number }[] = [];
    const unlabelled: Vector[] = [];
    pupils.forEach((pupil, at) => {
      if (!isUsed(pupil)) return;
      const row = vectors[at] as Vector;
      const taught = pupil.known ?? kin.get(pupil)?.find(isUsed)?.known;
      const label = taught?.label ?? (anchors.has(pupil) ? pupil.guess : undefined);
      if (label === undefined) unlabelled.push(row);
      else labelled.push(...Array(pupil.lesson.corrected ? CORRECTION_WEIGHT : 1).fill({ row, label }));
    });
    // A label that was only ever wrong must be in the model too, or it could not give way.
    for (const { guess } of pupils.filter((pupil) => pupil.known && isUsed(pupil)))
      if (!labelled.some(({ label }) => label === guess)) labelled.push({ row: BLANK, label: guess });
    const present = [...new Set(labelled.map(({ label }) => label))];
    if (present.length < 2) return undefined;
    const rows = labelled.map(({ row }) => row);
    const data = {
      rows,
      classOf: labelled.map(({ label }) => present.indexOf(label)),
      classes: present.length,
      features,
    };
    const parts = [trainSvm(data), trainBayes(data, unlabelled)].map((linear) => ({
      linear,
      share: 0.5 / spreadOf(rows.map((row) => scoresOf(linear, row))),
    }));
    const names = present.map((label) => labels[label] as string);
    return packModel(space, names, mixOf(parts));
  }

  return { bystanders, anchors, learn };
}
