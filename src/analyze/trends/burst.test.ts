import { expect, test } from 'vitest';
import { DEFAULT_THRESHOLDS } from '../../domain/trend.ts';
import { DAY_MS, HOUR_MS } from '../../text/zone.ts';
import { measureAttention } from './attention.ts';
import { compareWithUsual, daysBefore } from './burst.ts';
import type { Mark } from './marks.ts';

const NOW = Date.parse('2024-03-12T12:00:00Z');
const HOUR = { from: NOW - HOUR_MS, to: NOW };

const marks = (count: number, time: number, more: Partial<Mark> = {}): Mark[] =>
  Array.from({ length: count }, () => ({ time, timed: true, source: 1, backfill: false, ...more }));
const inHour = (count: number, daysAgo = 0, more: Partial<Mark> = {}) =>
  marks(count, NOW - 1000 - daysAgo * DAY_MS, more);
const daily = (count: number, days = [1, 2, 3, 4, 5, 6, 7]) => days.flatMap((day) => inHour(count, day));
const sorted = (all: Mark[]) => all.sort((a, b) => a.time - b.time);

/** `gaps` gives each source's, in days ago. */
function compare(all: Mark[], gaps: Record<number, [number, number][]> = { 1: [] }) {
  const entries = Object.entries(gaps).map(([id, spans]) => {
    const sourceId = Number(id);
    return [sourceId, spans.map(([a, b]) => ({ sourceId, since: NOW - a * DAY_MS, until: NOW - b * DAY_MS }))] as const;
  });
  return compareWithUsual({ marks: sorted(all), gaps: new Map(entries), timezone: 'UTC' }, HOUR, DEFAULT_THRESHOLDS);
}

test.each([
  ['three times the usual', [...daily(10), ...inHour(30)], true],
  ['the daily rush', [...daily(30), ...inHour(40)], false],
  ['a few out of silence', inHour(7), false],
  ['many out of silence', inHour(8), true],
  ['a catch-up', [...daily(1), ...inHour(50, 0, { backfill: true })], false],
  ['bare dates', inHour(50, 0, { timed: false }), false],
])('%s', (_, all, burst) => {
  expect(compare(all).burst).toBe(burst);
});

test('a new source is left out until it has been watched at this hour', () => {
  const all = [...daily(2), ...inHour(2), ...inHour(50, 0, { source: 2 })];
  expect(compare(all, { 1: [], 2: [[99, 0.5]] })).toMatchObject({ actual: { documents: 2 }, burst: false });
  expect(compare(inHour(50), { 1: [[99, 0.5]] }).usual).toBeUndefined();
});

test('days that were not watched do not lower the usual', () => {
  const { usual, burst } = compare([...daily(20, [1, 7]), ...inHour(25)], { 1: [[6.5, 1.5]] });
  expect([usual?.documents, burst]).toEqual([20, false]);
});

test('the same hours follow the clock across a change to summer time', () => {
  expect(daysBefore(HOUR, 3, 'America/New_York').from).toBe(HOUR.from - 3 * DAY_MS + HOUR_MS);
});

test('a steady flow is hot and no focus, a rise is one, and a backlog is not', () => {
  const measure = (all: Mark[]) => measureAttention(sorted(all), NOW, DEFAULT_THRESHOLDS);
  const steady = Array.from({ length: 48 }, (_, hour) => marks(5, NOW - hour * HOUR_MS)).flat();
  expect(measure(steady)).toEqual({ attention: 120, hot: true, growth: 0, focus: false });
  expect(measure(inHour(5))).toEqual({ attention: 5, hot: false, growth: 5, focus: true });
  expect(measure(inHour(20, 0, { backfill: true }))).toMatchObject({ attention: 20, focus: false });
});
