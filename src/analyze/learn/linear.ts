import { dot, type Vector } from './space.ts';

/** Labelled rows. Classes are numbered from 0. */
export interface Dataset {
  rows: Vector[];
  classOf: number[];
  classes: number;
  features: number;
}

/** What every learner gives: a class's score is its weights times the row, plus its bias. */
export type Linear = { weights: Float32Array; bias: number }[];

export function scoresOf(linear: Linear, row: Vector): number[] {
  return linear.map(({ weights, bias }) => dot(row, weights) + bias);
}

/** The weighted sum of models over the same features and classes. */
export function mixOf(parts: readonly { linear: Linear; share: number }[]): Linear {
  return (parts[0]?.linear ?? []).map((first, label) => {
    const mixed = { weights: new Float32Array(first.weights.length), bias: 0 };
    for (const { linear, share } of parts) {
      const { weights, bias } = linear[label] as Linear[number];
      for (let at = 0; at < weights.length; at++)
        mixed.weights[at] = (mixed.weights[at] as number) + share * (weights[at] as number);
      mixed.bias += share * bias;
    }
    return mixed;
  });
}

/** The position of the largest; of equals, the first. */
export function argmax(scores: readonly number[]): number {
  let best = 0;
  for (let at = 1; at < scores.length; at++) if ((scores[at] as number) > (scores[best] as number)) best = at;
  return best;
}

export function softmax(scores: readonly number[], sharpness = 1): number[] {
  const top = scores[argmax(scores)] as number;
  const powers = scores.map((score) => Math.exp((score - top) * sharpness));
  const total = sum(powers);
  return powers.map((power) => power / total);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function classSizes(classOf: readonly number[], classes: number): number[] {
  const sizes = new Array<number>(classes).fill(0);
  for (const at of classOf) sizes[at] = (sizes[at] as number) + 1;
  return sizes;
}

/** The standard deviation of a row's scores about their mean, over all rows. */
export function spreadOf(scores: readonly number[][]): number {
  const variances = scores.map((row) => {
    const mean = sum(row) / row.length;
    return sum(row.map((score) => (score - mean) ** 2)) / row.length;
  });
  return Math.sqrt(sum(variances) / scores.length) || 1;
}

/** Gives a function that shuffles in place, the same way in every run. */
export function createShuffler(seed = 1): <T>(items: T[]) => T[] {
  let state = seed;
  return <T>(items: T[]): T[] => {
    for (let at = items.length - 1; at > 0; at--) {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      const other = Math.floor((state / 2 ** 32) * (at + 1));
      const item = items[at] as T;
      items[at] = items[other] as T;
      items[other] = item;
    }
    return items;
  };
}
