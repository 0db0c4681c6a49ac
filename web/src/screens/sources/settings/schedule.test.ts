import { expect, test } from 'vitest';
import { cronOf, timesOf } from './schedule.ts';

test('set times survive as a cron pattern', () => {
  expect(cronOf({ hours: [18, 8], days: [1, 5] })).toBe('0 8,18 * * 1,5');
  expect(timesOf('0 8,18 * * 1,5')).toEqual({ hours: [8, 18], days: [1, 5] });
  expect(timesOf(cronOf({ hours: [], days: [] }))).toEqual({ hours: [], days: [] });
});

test.each(['*/30 8-18 * * 1-5', '30 8 * * *', '0 8 1 * *', '0 8 * * 7', ''])('%j is not shown as set times', (cron) => {
  expect(timesOf(cron)).toBeUndefined();
});
