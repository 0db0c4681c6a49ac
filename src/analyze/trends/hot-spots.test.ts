import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { roll } from '../../demo/dice.ts';
import { cloudOf } from './cloud.ts';
import { findHotSpots } from './hot-spots.ts';

test.each([[[40, 25, 10, 3]], [[60, 40]], [[30]]])(
  'events of sizes %j are found, though all name one brand',
  (sizes) => {
    const reports = sizes.flatMap((size, event) =>
      Array.from({ length: size }, (_, n) => [
        'brand',
        ...Array.from({ length: 8 }, (_, at) => `e${event}w${roll(`${event} ${n} ${at}`, 0, 9)}`),
        `own${event}x${n}`,
      ]),
    );
    const strays = Array.from({ length: 20 }, (_, n) => ['brand', `a${n}`, `b${n}`, `c${n}`]);
    const spots = findHotSpots(
      [...reports, ...strays].map((keywords, id) => ({ id, keywords, sentiment: 'negative' })),
    );
    expect(spots.map(({ size }) => size)).toEqual(sizes);
    expect(spots[0]?.tone).toEqual({ negative: sizes[0], neutral: 0, positive: 0 });
    expect(spots[0]?.keywords.every((word) => word.startsWith('e0'))).toBe(true);
  },
);

test('no document is in two spots', async () => {
  const keywords = fc.array(fc.integer({ min: 10, max: 40 }).map(String), { maxLength: 6 });
  await fc.assert(
    fc.property(fc.array(keywords, { maxLength: 40 }), (lists) => {
      const ids = findHotSpots(lists.map((keywords, id) => ({ id, keywords }))).flatMap((spot) => spot.documentIds);
      expect(new Set(ids).size).toBe(ids.length);
    }),
  );
});

test('a cloud counts the forms of a word together', () => {
  expect(cloudOf([['recalls', '召回'], ['recall'], ['recall', 'fine']], 1)).toMatchObject([
    { word: 'recall', documents: 3 },
  ]);
});
