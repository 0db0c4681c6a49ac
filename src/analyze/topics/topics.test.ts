import { expect, test } from 'vitest';
import { articleOn, inventedWord } from '../../../test/support/subjects.ts';
import { segmentDocument } from '../../text/segment.ts';
import { dot } from '../sparse.ts';
import { learnVector, refreshVector, thresholdFor } from './learn.ts';
import { relevanceTo } from './relevance.ts';

const some = (subject: number, count: number, from = 0, extra = '') =>
  Array.from({ length: count }, (_, n) => articleOn(subject, from + n)).map(({ title, text }) =>
    segmentDocument({ title, text: `${text} ${extra}` }),
  );

test.each([
  [['electric car'], { title: 'Electric cars sell' }, 0.5],
  [['electric car'], { text: 'An electric car, and an Electric Car.' }, 0.4],
  [['car'], { text: 'A scar on the carpet' }, 0],
  [['新能源'], { title: '創新能源政策' }, 0.5],
  [['Model Y', '特斯拉'], { text: '特斯拉的model y降价' }, 0.4],
  [['C++'], { title: 'C is not C++' }, 0.5],
])('keywords %j in %j', (keywords, text, relevance) => {
  expect(relevanceTo({ keywords })(segmentDocument(text))).toBe(relevance);
});

test('a vector from samples keeps their subject and no other', () => {
  const samples = some(0, 6);
  const relevance = relevanceTo({ keywords: [], vector: learnVector(samples, []) });
  expect(Math.min(...some(0, 20, 100).map(relevance))).toBeGreaterThan(thresholdFor(samples));
  expect(Math.max(...some(1, 20).map(relevance))).toBeLessThan(thresholdFor(samples));
});

test('what other documents say as much as the samples do counts for little', () => {
  const words = Array.from({ length: 12 }, (_, n) => inventedWord(5000 + n));
  const notice = words.join(' ');
  const weightOf = (others: ReturnType<typeof some>) =>
    new Map(learnVector(some(0, 6, 0, notice), others)).get(words[0]!) ?? 0;
  expect(weightOf([1, 2, 3, 4].flatMap((subject) => some(subject, 15, 0, notice)))).toBeLessThan(0.7 * weightOf([]));
});

test('a refresh takes up new words, stays near the samples, and learns nothing from other subjects', () => {
  const anchor = learnVector(some(0, 6), []);
  const fresh = inventedWord(6000);
  const { vector, documents } = refreshVector(anchor, 0.15, [...some(0, 10, 50, `${fresh} ${fresh}`), ...some(1, 30)])!;
  expect(documents).toBe(10);
  expect(new Map(vector).get(fresh)).toBeGreaterThan(0.03);
  expect(dot(new Map(vector), new Map(anchor))).toBeGreaterThan(0.85);
  expect(refreshVector(anchor, 0.15, some(1, 30))).toBeUndefined();
});
