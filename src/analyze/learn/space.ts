import { BLOCKS, blockOf, featuresOf, type Recipe, type Sample } from './features.ts';
import { KeyTable } from './key-table.ts';

/** The features that a model knows, and how rare each is. */
export interface Space {
  recipe: Recipe;
  features: Int32Array;
  idf: Float32Array;
}

/** A sparse row: positions in a space, and their values. */
export interface Vector {
  at: Int32Array;
  values: Float32Array;
}

/** With more texts than this, a feature that only one of them has is noise. */
const FEW_TEXTS = 200;

/** Keeps the most widespread features, `maxFeatures` at most. */
export function fitSpace(samples: readonly Sample[], recipe: Recipe, maxFeatures: number): Space {
  const table = new KeyTable();
  const texts: number[] = [];
  const lastSeen: number[] = [];
  samples.forEach((sample, row) => {
    const features = featuresOf(sample, recipe);
    for (let at = 0; at < features.length; at++) {
      const index = table.add(features[at] as number);
      if (lastSeen[index] === row) continue;
      lastSeen[index] = row;
      texts[index] = (texts[index] ?? 0) + 1;
    }
  });
  const firstLeftOut = Int32Array.from(texts).sort()[texts.length - maxFeatures - 1] ?? 0;
  const least = Math.max(firstLeftOut + 1, samples.length > FEW_TEXTS ? 2 : 1);
  return {
    recipe,
    features: table.keys().filter((_, index) => (texts[index] as number) >= least),
    idf: Float32Array.from(
      texts.filter((count) => count >= least),
      (count) => 1 + Math.log((1 + samples.length) / (1 + count)),
    ),
  };
}

const MAX_COUNT = 255;
const DAMPED = Float32Array.from({ length: MAX_COUNT + 1 }, (_, count) => 1 + Math.log(count));

/** Sublinear TF-IDF, with each block scaled to its weight. A result is overwritten by the next. */
export function createVectoriser({ recipe, features, idf }: Space): (sample: Sample) => Vector {
  const table = new KeyTable(features);
  const counts = new Uint8Array(features.length);
  const scales = new Float64Array(BLOCKS.length);
  let at = new Int32Array(0);
  let values = new Float32Array(0);
  return (sample) => {
    const found = featuresOf(sample, recipe);
    if (found.length > at.length) [at, values] = [new Int32Array(found.length * 2), new Float32Array(found.length * 2)];
    let size = 0;
    for (let next = 0; next < found.length; next++) {
      const index = table.indexOf(found[next] as number);
      if (index < 0) continue;
      const count = counts[index] as number;
      if (count === 0) at[size++] = index;
      if (count < MAX_COUNT) counts[index] = count + 1;
    }
    scales.fill(0);
    for (let next = 0; next < size; next++) {
      const index = at[next] as number;
      const value = (DAMPED[counts[index] as number] as number) * (idf[index] as number);
      const block = blockOf(features[index] as number);
      values[next] = value;
      scales[block] = (scales[block] as number) + value * value;
      counts[index] = 0;
    }
    BLOCKS.forEach((name, block) => {
      scales[block] = (recipe[name] ?? 0) / Math.sqrt(scales[block] as number);
    });
    for (let next = 0; next < size; next++)
      values[next] = (values[next] as number) * (scales[blockOf(features[at[next] as number] as number)] as number);
    return { at: at.subarray(0, size), values: values.subarray(0, size) };
  };
}

export function vectorsOf(space: Space, samples: readonly Sample[]): Vector[] {
  const vectorise = createVectoriser(space);
  return samples.map((sample) => {
    const { at, values } = vectorise(sample);
    return { at: at.slice(), values: values.slice() };
  });
}

export function dot({ at, values }: Vector, weights: Float32Array): number {
  let sum = 0;
  for (let next = 0; next < at.length; next++)
    sum += (values[next] as number) * (weights[at[next] as number] as number);
  return sum;
}

export function addTo(sums: Float32Array, { at, values }: Vector, times: number): void {
  for (let next = 0; next < at.length; next++) {
    const index = at[next] as number;
    sums[index] = (sums[index] as number) + times * (values[next] as number);
  }
}
