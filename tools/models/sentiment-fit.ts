import type { Sentiment } from '../../src/domain/document.ts';

/** Log-odds for each point of score. */
const SLOPE = 1.2;
/** How hard a weight is drawn to its prior. */
const PULL = { rated: 3, unrated: 6, heat: 12 };
const ROUNDS = 60;
const STEP = 0.25;

export interface Weight {
  prior: number;
  weight: number;
  gradient: number;
  squares: number;
}

/** A row's score is `fixed`, from the written lexicon, plus each share times its word's weight. */
export interface Equation {
  label: Sentiment;
  weight: number;
  fixed: number;
  shares: [word: Weight, share: number][];
  heats: Weight[];
}

export const weightFrom = (prior: number): Weight => ({ prior, weight: prior, gradient: 0, squares: 1 });

const sigmoid = (x: number): number => 1 / (1 + Math.exp(-SLOPE * x));

function addGradients({ fixed, shares, heats, label, weight }: Equation): void {
  const score = shares.reduce((sum, [word, share]) => sum + word.weight * share, fixed);
  const heat = heats.reduce((sum, each) => sum + each.weight, 0);
  const tooNegative = sigmoid(heat - score - 1) - Number(label === 'negative');
  const tooPositive = sigmoid(heat + score - 1) - Number(label === 'positive');
  for (const [word, share] of shares) word.gradient += weight * (tooPositive - tooNegative) * share;
  for (const each of heats) each.gradient += weight * (tooPositive + tooNegative);
}

/** Ordinal logistic regression by full-batch AdaGrad. The thresholds are -1 and 1, each moved inward by the heat. */
export function fit(equations: Equation[], valences: Set<Weight>, heats: Set<Weight>): void {
  for (let round = 0; round < ROUNDS; round++) {
    for (const each of valences) each.gradient = (each.prior ? PULL.rated : PULL.unrated) * (each.weight - each.prior);
    for (const each of heats) each.gradient = PULL.heat * (each.weight - each.prior);
    equations.forEach(addGradients);
    for (const each of [...valences, ...heats]) {
      each.squares += each.gradient ** 2;
      each.weight -= (STEP * each.gradient) / Math.sqrt(each.squares);
    }
  }
}
