import type { Scores } from '../../domain/model.ts';
import { argmax, softmax, sum } from './linear.ts';
import { measure } from './metrics.ts';

/** Scores times `sharpness`, plus `offsets`, are log-probabilities. */
export interface Calibration {
  sharpness: number;
  offsets: number[];
}

const SHARPNESSES = Array.from({ length: 14 }, (_, at) => 0.5 * 1.25 ** at);
/** How far to favour rare classes, as a power of their rarity. The mildest come first, and win ties. */
const LEANS = [0, 0.15, -0.15, 0.3, 0.45, 0.6];

/** Fits two numbers to held-out scores: one makes probabilities honest, and one gives rare classes their due. */
export function calibrate(held: number[][], truth: number[], sizes: number[]): Calibration & { scores: Scores } {
  const likelihoods = SHARPNESSES.map((sharpness) =>
    sum(held.map((row, at) => Math.log((softmax(row, sharpness)[truth[at] as number] as number) + 1e-3))),
  );
  const sharpness = SHARPNESSES[argmax(likelihoods)] as number;
  const trials = LEANS.map((lean) => {
    const offsets = sizes.map((size) => -lean * Math.log(size));
    const guesses = held.map((row) => argmax(row.map((score, at) => score * sharpness + (offsets[at] as number))));
    return { sharpness, offsets, scores: measure(truth, guesses, sizes.length) };
  });
  return trials[argmax(trials.map(({ scores }) => scores.macroF1))] as (typeof trials)[number];
}
