import type { Vector } from '../../domain/grouping.ts';

/** A term is 20 bits of a word's hash. The first says that its document is Chinese, and the next that it is a name. */
export const TERMS = 1 << 20;
const HAN = TERMS >> 1;
const NAME = TERMS >> 2;

const WEIGHT_BITS = 11;

/** The weight of a document's only term. */
export const UNIT = (1 << WEIGHT_BITS) - 1;

export function termFor(hash: number, han: boolean, name = false): number {
  return han ? HAN | (name ? NAME : 0) | (hash & (NAME - 1)) : hash & (HAN - 1);
}

export const isHanTerm = (term: number): boolean => term >= HAN;
export const isName = (term: number): boolean => term >= HAN + NAME;

export const entryOf = (term: number, weight: number): number => (term << WEIGHT_BITS) | weight;
export const termIn = (entry: number): number => entry >> WEIGHT_BITS;
export const weightIn = (entry: number): number => entry & UNIT;

/** 1 for a document. The mean of several is the shorter, the less they have in common. */
export function lengthOf(vector: Vector): number {
  let sum = 0;
  for (let at = 0; at < vector.length; at++) sum += weightIn(vector[at] as number) ** 2;
  return Math.sqrt(sum) / UNIT;
}

const END = TERMS;

/** A weighted mean, of which `b` makes up `share`. */
export function blend(a: Vector, b: Vector, share: number): Vector {
  const mean = new Int32Array(a.length + b.length);
  let length = 0;
  for (let i = 0, j = 0; i < a.length || j < b.length;) {
    const left = i < a.length ? termIn(a[i] as number) : END;
    const right = j < b.length ? termIn(b[j] as number) : END;
    const fromA = left <= right ? weightIn(a[i++] as number) * (1 - share) : 0;
    const fromB = right <= left ? weightIn(b[j++] as number) * share : 0;
    const weight = Math.round(fromA + fromB);
    if (weight) mean[length++] = entryOf(Math.min(left, right), weight);
  }
  return mean.slice(0, length);
}

/** The least of the `count` largest values, found by Hoare's selection. It reorders them. */
export function cutoff(values: Float64Array, count: number): number {
  if (values.length <= count) return 0;
  const k = count - 1;
  for (let low = 0, high = values.length - 1; low < high;) {
    const pivot = values[k] as number;
    let i = low;
    let j = high;
    while (i <= j) {
      while ((values[i] as number) > pivot) i++;
      while ((values[j] as number) < pivot) j--;
      if (i > j) break;
      const held = values[i] as number;
      values[i++] = values[j] as number;
      values[j--] = held;
    }
    if (j < k) low = i;
    if (k < i) high = j;
  }
  return values[k] as number;
}
