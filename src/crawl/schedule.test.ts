import { expect, test } from 'vitest';
import { healthOf } from '../domain/health.ts';
import type { Run, Source } from '../domain/source.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../text/zone.ts';
import { checkOptions } from './options.ts';
import { planNextRun } from './schedule.ts';

const now = Date.parse('2024-03-05T10:00:00Z');
const error = { en: 'Down.', zh: '故障。' };
const sourceWith = (facts: Partial<Source>): Source => ({
  ...{ id: 1, url: 'https://news.example/', kind: 'site', options: {}, paused: false, health: { state: 'ok' } },
  ...{ createdAt: 0, nextRunAt: 0, failures: 0, documents: 0, ...facts },
});
const runWith = (facts: Partial<Run>): Run => ({ id: 1, sourceId: 1, startedAt: now, tallies: {}, ...facts });
const minutesAfter = (source: Partial<Source>, run: Partial<Run> = {}, zone = 'UTC') =>
  (planNextRun(sourceWith(source), runWith(run), now, zone).nextRunAt - now) / MINUTE_MS;

test('the interval adapts between 1 and 15 minutes, and a failing source backs off to six hours', () => {
  expect(minutesAfter({ intervalMs: 8 * MINUTE_MS }, { tallies: { stored: 1 } })).toBe(4);
  expect(minutesAfter({ intervalMs: MINUTE_MS }, { tallies: { stored: 1 } })).toBe(1);
  expect(minutesAfter({ intervalMs: 14 * MINUTE_MS })).toBe(15);
  expect([0, 3, 5000].map((failures) => minutesAfter({ failures }, { error }))).toEqual([1, 8, 360]);
});

test("an interval or a cron pattern holds, in the source's zone before the server's", () => {
  expect(minutesAfter({ options: { intervalMinutes: 90 } }, { error })).toBe(90);
  expect(minutesAfter({ options: { cron: '30 18 * * *' } }, {}, 'Asia/Shanghai')).toBe(30);
  expect(minutesAfter({ options: { cron: '30 18 * * *', timezone: '+07:00' } }, {}, 'Asia/Shanghai')).toBe(90);
});

test.for(['soon', '* * * * * *', '0 0 30 2 *', '61 * * * *', '2099-01-01T00:00:00'])('%s is no schedule', (cron) => {
  expect(() => checkOptions({ cron })).toThrow('no cron pattern');
});

test('a source is flagged when it fails twice, or is silent against its own habit', () => {
  const state = (facts: Partial<Source>) =>
    healthOf(sourceWith({ lastCollectedAt: now, lastStoredAt: now, ...facts })).state;
  expect([1, 2].map((failures) => state({ failures }))).toEqual(['ok', 'failing']);
  expect([HOUR_MS, 7 * DAY_MS].map((habitMs) => state({ lastStoredAt: now - 2 * DAY_MS, habitMs }))).toEqual([
    'quiet',
    'ok',
  ]);
  expect(state({ lastStoredAt: undefined, firstCollectedAt: now - DAY_MS })).toBe('quiet');
  expect(state({ lastRun: runWith({ warnings: [error] }) })).toBe('degraded');
});
