import type { Scores } from '../../domain/model.ts';
import { classSizes, sum } from './linear.ts';

function f1ByClass(truth: readonly number[], guesses: readonly number[], classes: number): number[] {
  const actual = classSizes(truth, classes);
  const guessed = classSizes(guesses, classes);
  const right = truth.filter((own, at) => own === guesses[at]);
  return classSizes(right, classes).map((hits, at) => (2 * hits) / ((actual[at] as number) + (guessed[at] as number)));
}

export function measure(truth: readonly number[], guesses: readonly number[], classes: number): Scores {
  const f1s = f1ByClass(truth, guesses, classes).filter((f1) => !Number.isNaN(f1));
  return {
    accuracy: truth.filter((own, at) => own === guesses[at]).length / (truth.length || 1),
    macroF1: sum(f1s) / (f1s.length || 1),
  };
}
