import { expect, test } from 'vitest';
import classification from '../../../../../docs/classification.md?raw';
import sentiment from '../../../../../docs/sentiment.md?raw';
import { SHIPPED_SCORES } from './shipped-scores.ts';

test("the shipped models' scores are those in the manual", () => {
  const shown = (task: keyof typeof SHIPPED_SCORES) => SHIPPED_SCORES[task].sets.map(({ score }) => score.toFixed(3));
  const paragraph = classification.split('\n\n').find((each) => each.startsWith("The shipped model's accuracy"));
  expect(paragraph?.match(/0\.\d{3}/g)).toEqual(shown('category'));
  expect([...sentiment.matchAll(/^\| `sentiment-.*?(0\.\d{3})/gm)].map(([, score]) => score)).toEqual(
    shown('sentiment'),
  );
});
