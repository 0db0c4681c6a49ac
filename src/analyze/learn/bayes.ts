import { type Dataset, type Linear, scoresOf, softmax, spreadOf } from './linear.ts';
import { addTo, type Vector } from './space.ts';

const SMOOTHING = 0.3;
const EM_ROUNDS = 10;
/** What an unlabelled row counts for, beside a labelled one. */
const UNLABELLED_WEIGHT = 0.1;
/** Raw scores are too flat to learn from. They are stretched to this standard deviation before the softmax. */
const EM_SPREAD = 3;
/** A smaller share of a row is not worth adding. */
const LEAST_SHARE = 0.01;

/** Complement Naive Bayes (Rennie et al., 2003): a feature speaks for a class by being rare in all the others. */
function fromMasses(masses: Float32Array[], features: number): Linear {
  const all = new Float64Array(features);
  for (const mass of masses) for (let at = 0; at < features; at++) all[at] = (all[at] as number) + (mass[at] as number);
  return masses.map((mass) => {
    const weights = new Float32Array(features);
    let total = 0;
    for (let at = 0; at < features; at++) {
      weights[at] = (all[at] as number) - (mass[at] as number) + SMOOTHING;
      total += weights[at] as number;
    }
    for (let at = 0; at < features; at++) weights[at] = Math.log(total / (weights[at] as number));
    return { weights, bias: 0 };
  });
}

/** Naive Bayes. With unlabelled rows it goes on by EM: it guesses their classes, learns from them too, and repeats. */
export function trainBayes({ rows, classOf, classes, features }: Dataset, unlabelled: Vector[] = []): Linear {
  const known = Array.from({ length: classes }, () => new Float32Array(features));
  for (const [at, row] of rows.entries()) addTo(known[classOf[at] as number] as Float32Array, row, 1);
  let linear = fromMasses(known, features);
  for (let round = 0; round < EM_ROUNDS && unlabelled.length; round++) {
    const scores = unlabelled.map((row) => scoresOf(linear, row));
    const sharpness = EM_SPREAD / spreadOf(scores);
    const masses = known.map((mass) => mass.slice());
    for (const [at, row] of unlabelled.entries())
      for (const [guess, share] of softmax(scores[at] as number[], sharpness).entries())
        if (share > LEAST_SHARE) addTo(masses[guess] as Float32Array, row, share * UNLABELLED_WEIGHT);
    linear = fromMasses(masses, features);
  }
  return linear;
}
