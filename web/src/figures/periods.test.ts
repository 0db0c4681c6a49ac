import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from '../lib/time.ts';
import { narrowedTo, periodsOver } from './periods.ts';

test('periods cover a range with no gap or overlap, in few bars', async () => {
  await fc.assert(
    fc.property(fc.nat(2000), fc.oneof(fc.nat(150), fc.nat(9000)), (start, span) => {
      const first = addDays('2000-01-01', start);
      const last = addDays(first, span);
      const periods = periodsOver(first, last);
      expect(periods[0]!.from <= first && last <= periods.at(-1)!.until).toBe(true);
      expect(periods.slice(1).map(({ from }) => from)).toEqual(
        periods.slice(0, -1).map(({ until }) => addDays(until, 1)),
      );
      expect(periods.length).toBeLessThanOrEqual(100);
    }),
  );
});

test('a bar at the edge of a chosen period opens no more than was chosen', () => {
  const chosen = { from: '2024-03-20', until: '2024-05-02T09' };
  expect(periodsOver('2024-03-20', '2024-05-02', 'month').map((month) => narrowedTo(chosen, month))).toEqual([
    { from: '2024-03-20', until: '2024-03-31', dated: 'day' },
    { from: '2024-04-01', until: '2024-04-30', dated: 'day' },
    { from: '2024-05-01', until: '2024-05-02T09', dated: 'day' },
  ]);
});
