import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { rangesOf } from './stretch.ts';

test('a far id gets a range of its own', () => {
  expect(rangesOf([900_002, 5, 900_000])).toEqual([
    { first: 5, last: 5 },
    { first: 900_000, last: 900_002 },
  ]);
});

test('a few ranges hold every id once', async () => {
  await fc.assert(
    fc.property(fc.uniqueArray(fc.integer({ min: 1, max: 1e6 }), { size: 'medium' }), (ids) => {
      const ranges = rangesOf(ids);
      expect(ranges.length).toBeLessThanOrEqual(8);
      for (const id of ids) expect(ranges.filter(({ first, last }) => first <= id && id <= last)).toHaveLength(1);
    }),
  );
});
