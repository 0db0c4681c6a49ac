import { expect, test } from 'vitest';
import { Frequencies } from './frequencies.ts';
import { entryOf, termFor } from './vector.ts';

test('a follower that sums snapshots and deltas has the same frequencies, also after old counts fade', () => {
  const [learner, follower] = [new Frequencies(), new Frequencies()];
  const terms = [1, 2, 3].map((hash) => termFor(hash, true));
  const snapshots: number[] = [];
  for (let at = 1; at <= 250_000; at++) {
    const own = terms.filter((_, rank) => at % 10 ** rank === 0);
    learner.learn(Int32Array.from(own.map((term) => entryOf(term, 1))), 1, false);
    if (at % 10_000) continue;
    const change = learner.takeChange();
    if (change.whole) snapshots.push(at);
    follower.apply(change);
  }
  expect(snapshots).toEqual([200_000]);
  expect(terms.map((term) => follower.idf(term))).toEqual(terms.map((term) => learner.idf(term)));
  expect(learner.idf(terms[2]!)).toBeCloseTo(Math.log(100), 1);
});
