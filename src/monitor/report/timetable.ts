import type { Days, Schedule, ScheduleSettings } from '../../domain/report.ts';
import { instantOfMoment } from '../../query/moment.ts';
import { formatDay } from '../../text/zone.ts';
import { addDays, periodAround, periodBefore } from './period.ts';

/** After a long outage, the latest periods get a report each, and all earlier ones share one. */
const SEPARATE_REPORTS = 3;

type Timing = Pick<ScheduleSettings, 'period' | 'weekday' | 'time'>;

/** A period's report is due on the day after it. */
export function dueAt({ time }: Timing, { until }: Days, timezone: string): number {
  return instantOfMoment(`${addDays(until, 1)}T${time}`, { timezone, now: 0 });
}

/** The first period whose report is not due yet. */
export function upcoming(timing: Timing, timezone: string, now: number): Days {
  const today = formatDay(timezone, now);
  const ended = periodBefore(today, timing.period, timing.weekday);
  return dueAt(timing, ended, timezone) > now ? ended : periodAround(today, timing.period, timing.weekday);
}

/** What is due, earliest first. Together they cover every day since the last report. */
export function owed(schedule: Timing & Pick<Schedule, 'nextFrom'>, timezone: string, now: number): Days[] {
  const { period, weekday, nextFrom } = schedule;
  const periods: Days[] = [];
  let { from } = upcoming(schedule, timezone, now);
  while (from > nextFrom) {
    const days = periodBefore(from, period, weekday);
    from = periods.length < SEPARATE_REPORTS ? days.from : nextFrom;
    periods.unshift({ from, until: days.until });
  }
  return periods;
}

export function nextAt(schedule: Schedule, timezone: string): number {
  return dueAt(schedule, periodAround(schedule.nextFrom, schedule.period, schedule.weekday), timezone);
}
