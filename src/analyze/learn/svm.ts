import { classSizes, createShuffler, type Dataset, type Linear } from './linear.ts';
import { addTo, dot, type Vector } from './space.ts';

const COST = 0.5;
const MAX_PASSES = 12;
/** Training ends when no row's gradient is steeper. */
const TOLERANCE = 0.1;
/** A row this far on the right side of the margin is left out of the next few passes. */
const SETTLED_MARGIN = 0.1;
const FULL_PASS_EVERY = 4;
const RATIO_SMOOTHING = 0.1;

function massOf(rows: Vector[], features: number): Float32Array {
  const mass = new Float32Array(features);
  for (const row of rows) addTo(mass, row, 1);
  return mass;
}

/** How well each feature alone tells a class from the rest: the size of its Naive Bayes log-count ratio. */
function tellingPower(inside: Float32Array, all: Float32Array): Float32Array {
  let insideTotal = RATIO_SMOOTHING * all.length;
  let outsideTotal = insideTotal;
  for (let at = 0; at < all.length; at++) {
    insideTotal += inside[at] as number;
    outsideTotal += (all[at] as number) - (inside[at] as number);
  }
  const power = new Float32Array(all.length);
  for (let at = 0; at < all.length; at++) {
    const mass = inside[at] as number;
    const odds = (mass + RATIO_SMOOTHING) / (Math.max(0, (all[at] as number) - mass) + RATIO_SMOOTHING);
    power[at] = Math.abs(Math.log((odds * outsideTotal) / insideTotal));
  }
  return power;
}

function squaredLength({ at, values }: Vector, power: Float32Array): number {
  let length = 0;
  for (let next = 0; next < at.length; next++)
    length += (values[next] as number) ** 2 * (power[at[next] as number] as number);
  return length;
}

function nudge(weights: Float32Array, { at, values }: Vector, power: Float32Array, by: number): void {
  for (let next = 0; next < at.length; next++) {
    const index = at[next] as number;
    weights[index] = (weights[index] as number) + by * (values[next] as number) * (power[index] as number);
  }
}

/**
 * Dual coordinate descent on the squared hinge loss (Hsieh et al., 2008). Features are scaled by the root of their
 * power; the weights absorb that, so they apply to rows as they are.
 */
function separate(rows: Vector[], signs: number[], costs: number[], power: Float32Array): Linear[number] {
  const weights = new Float32Array(power.length);
  const alphas = new Float64Array(rows.length);
  const lengths = new Float64Array(rows.length);
  const settled = new Uint8Array(rows.length);
  const order = [...rows.keys()];
  const shuffle = createShuffler();
  let bias = 0;
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    if (pass % FULL_PASS_EVERY === 1) settled.fill(0);
    let steepest = 0;
    for (const index of shuffle(order)) {
      if (settled[index]) continue;
      const row = rows[index] as Vector;
      const sign = signs[index] as number;
      const alpha = alphas[index] as number;
      const ridge = 0.5 / (costs[index] as number);
      const gradient = sign * (dot(row, weights) + bias) - 1 + alpha * ridge;
      if (alpha === 0 && gradient >= 0) {
        if (gradient > SETTLED_MARGIN) settled[index] = 1;
        continue;
      }
      steepest = Math.max(steepest, Math.abs(gradient));
      lengths[index] ||= squaredLength(row, power) + 1;
      const change = Math.max(-alpha, -gradient / ((lengths[index] as number) + ridge));
      alphas[index] = alpha + change;
      nudge(weights, row, power, change * sign);
      bias += change * sign;
    }
    if (steepest < TOLERANCE) break;
  }
  return { weights, bias };
}

/** A linear SVM for each class against the rest. Every class counts the same, however few its rows. */
export function trainSvm({ rows, classOf, classes, features }: Dataset): Linear {
  const sizes = classSizes(classOf, classes);
  const all = massOf(rows, features);
  const costs = classOf.map((own) => (COST * rows.length) / (classes * (sizes[own] as number)));
  return sizes.map((_, target) => {
    const inside = rows.filter((_row, at) => classOf[at] === target);
    const signs = classOf.map((own) => (own === target ? 1 : -1));
    return separate(rows, signs, costs, tellingPower(massOf(inside, features), all));
  });
}
