import type { Sample } from './features.ts';
import type { Linear } from './linear.ts';
import { createVectoriser, type Space } from './space.ts';

/** A trained classifier, as plain data. */
export interface Model extends Space {
  labels: string[];
  /** For each feature, a weight for each label, in steps of that feature's `steps`. */
  weights: Int8Array;
  steps: Float32Array;
  biases: number[];
}

export interface Classifier {
  labels: readonly string[];
  /** One for each label. For a model from `train`, their softmax gives the probabilities. */
  scores(sample: Sample): number[];
}

const MAX_STEPS = 127;

/** Rounds the weights to a byte each. */
export function packModel(space: Space, labels: string[], linear: Linear): Model {
  const weights = new Int8Array(space.features.length * labels.length);
  const steps = new Float32Array(space.features.length);
  for (let feature = 0; feature < steps.length; feature++) {
    // Only the differences between labels matter.
    let mean = 0;
    for (const one of linear) mean += (one.weights[feature] as number) / linear.length;
    let largest = 0;
    for (const one of linear) largest = Math.max(largest, Math.abs((one.weights[feature] as number) - mean));
    steps[feature] = largest / MAX_STEPS;
    for (let label = 0; label < linear.length; label++) {
      const weight = (linear[label]?.weights[feature] as number) - mean;
      weights[feature * labels.length + label] = Math.round((weight / largest) * MAX_STEPS);
    }
  }
  return { ...space, labels, weights, steps, biases: linear.map(({ bias }) => bias) };
}

export function createClassifier(model: Model): Classifier {
  const { labels, weights, steps, biases } = model;
  const vectorise = createVectoriser(model);
  const width = labels.length;
  const sums = new Float64Array(width);
  return {
    labels,
    scores(sample) {
      const { at, values } = vectorise(sample);
      sums.set(biases);
      for (let next = 0; next < at.length; next++) {
        const feature = at[next] as number;
        const value = (values[next] as number) * (steps[feature] as number);
        for (let label = 0, from = feature * width; label < width; label++)
          sums[label] = (sums[label] as number) + value * (weights[from + label] as number);
      }
      return Array.from(sums);
    },
  };
}
