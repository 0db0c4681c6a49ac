import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { REPORT_PERIODS } from '../../domain/report.ts';
import { DAY_MS } from '../../text/zone.ts';
import { addDays, daysOf, previousOf } from './period.ts';
import { dueAt, owed, upcoming } from './timetable.ts';

test('a period is the last one that has ended, and is compared with its like', () => {
  expect(daysOf({ period: 'day' }, '2024-03-01')).toEqual({ from: '2024-02-29', until: '2024-02-29' });
  expect(daysOf({ period: 'week' }, '2024-03-10')).toEqual({ from: '2024-02-26', until: '2024-03-03' });
  expect(daysOf({ period: 'month' }, '2024-03-31')).toEqual({ from: '2024-02-01', until: '2024-02-29' });
  expect(previousOf({ from: '2024-03-01', until: '2024-03-31' })).toEqual({ from: '2024-02-01', until: '2024-02-29' });
  expect(previousOf({ from: '2024-03-02', until: '2024-03-04' })).toEqual({ from: '2024-02-28', until: '2024-03-01' });
});

test('a weekly report sent on Friday covers the seven days before', () => {
  const timing = { period: 'week', weekday: 5, time: '17:30' } as const;
  const days = upcoming(timing, 'Asia/Shanghai', Date.parse('2024-03-08T17:29+08:00'));
  expect(days).toEqual({ from: '2024-03-01', until: '2024-03-07' });
  expect(dueAt(timing, days, 'Asia/Shanghai')).toBe(Date.parse('2024-03-08T17:30+08:00'));
});

test('however long the sleeps, every day is reported once, never early, and in at most four reports at a time', async () => {
  const timing = fc.record({
    period: fc.constantFrom(...REPORT_PERIODS),
    weekday: fc.integer({ min: 1, max: 7 }),
    time: fc.constantFrom('00:00', '02:30', '23:59'),
  });
  const zone = fc.constantFrom('Asia/Shanghai', 'America/New_York', 'America/Santiago');
  const sleeps = fc.array(fc.integer({ min: 0, max: 200 * DAY_MS }), { maxLength: 5 });
  await fc.assert(
    fc.property(timing, zone, sleeps, (timing, zone, sleeps) => {
      let now = Date.parse('2024-03-09T12:00Z');
      let nextFrom = upcoming(timing, zone, now).from;
      for (const sleep of [0, ...sleeps]) {
        now += sleep;
        const due = owed({ ...timing, nextFrom }, zone, now);
        expect(due.length).toBeLessThanOrEqual(sleep ? 4 : 0);
        for (const days of due) {
          expect(days.from).toBe(nextFrom);
          expect(dueAt(timing, days, zone)).toBeLessThanOrEqual(now);
          nextFrom = addDays(days.until, 1);
        }
        expect(nextFrom).toBe(upcoming(timing, zone, now).from);
      }
    }),
  );
});
