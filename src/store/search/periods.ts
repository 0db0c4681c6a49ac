import { sql } from 'kysely';
import type { Period, Value } from '../../domain/selection.ts';
import { DAY_MS, formatDay, HOUR_MS, MINUTE_MS, offsetAt, wallClockAt } from '../../text/zone.ts';
import { DATED } from '../schema/documents.ts';

/** Every zone's days and hours begin on a quarter of an hour. */
const QUARTER_MS = 15 * MINUTE_MS;

/** Keeps times before 1970 positive, since integer division rounds toward zero. */
const SHIFT_MS = 4_000_000 * DAY_MS;

/** When a document was published, as one number: its quarter of an hour, negated for a bare date; null if undated. */
export const MOMENT_COLUMN = sql.raw(
  `case d.dated when ${DATED.minute} then (d.time + ${SHIFT_MS}) / ${QUARTER_MS}
    when ${DATED.day} then -(d.day + ${SHIFT_MS}) / ${QUARTER_MS} end`,
);

export const isBareDate = (moment: number): boolean => moment < 0;
export const needsTime = (period: string): boolean => period === 'hour' || period === 'hourOfDay';

/** `local` is what the clock shows, read as UTC. */
function periodValue(period: Period, local: number): Value {
  const { year, hour, weekday } = wallClockAt('UTC', local);
  const day = formatDay('UTC', local);
  switch (period) {
    case 'year':
      return year;
    case 'month':
      return day.slice(0, -3);
    case 'week':
      return formatDay('UTC', Date.parse(day) - ((weekday + 6) % 7) * DAY_MS);
    case 'day':
      return day;
    case 'hour':
      return `${day}T${String(hour).padStart(2, '0')}`;
    case 'hourOfDay':
      return hour;
  }
}

/** Names the period of each moment. A year has 35,000 moments, so each day or hour is named only once. */
export function periodReader(period: Period, timezone: string): (moment: Value) => Value {
  const stepMs = needsTime(period) ? HOUR_MS : DAY_MS;
  const [byMoment, byStep] = [new Map<Value, Value>(), new Map<number, Value>()];
  function name(moment: number): Value {
    const instant = Math.abs(moment) * QUARTER_MS - SHIFT_MS;
    const step = Math.floor((instant + (isBareDate(moment) ? 0 : offsetAt(timezone, instant) * MINUTE_MS)) / stepMs);
    const value = byStep.get(step) ?? periodValue(period, step * stepMs);
    byStep.set(step, value);
    byMoment.set(moment, value);
    return value;
  }
  return (moment) => byMoment.get(moment) ?? name(moment as number);
}
