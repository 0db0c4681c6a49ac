import { Problem } from '../../domain/problem.ts';
import type { Days, ReportPeriod, ReportRequest } from '../../domain/report.ts';
import { DAY_MS, formatDay, instantOf } from '../../text/zone.ts';

/** Fifty years: a chart of more has no room for its columns. */
export const MAX_DAYS = 18_262;

export const addDays = (day: string, days: number): string => formatDay('UTC', Date.parse(day) + days * DAY_MS);

/** The nearest day to `day` that is among `days`. */
export const clamp = (day: string, { from, until }: Days): string => [from, day, until].sort()[1] as string;

export const lengthOf = ({ from, until }: Days): number => (Date.parse(until) - Date.parse(from)) / DAY_MS + 1;

/** The day, week or month that holds a day. A week begins on `weekday`, from 1 for Monday. */
export function periodAround(day: string, period: ReportPeriod, weekday = 1): Days {
  if (period === 'day') return { from: day, until: day };
  if (period === 'week') {
    const from = addDays(day, -((new Date(day).getUTCDay() - weekday + 7) % 7));
    return { from, until: addDays(from, 6) };
  }
  const from = `${day.slice(0, 7)}-01`;
  return { from, until: addDays(`${addDays(from, 31).slice(0, 7)}-01`, -1) };
}

/** The latest that ended before a day. */
export function periodBefore(day: string, period: ReportPeriod, weekday = 1): Days {
  return periodAround(addDays(periodAround(day, period, weekday).from, -1), period, weekday);
}

/** Any seven days are a week. */
export function kindOf(days: Days): ReportPeriod | undefined {
  const month = periodAround(days.from, 'month');
  if (month.from === days.from && month.until === days.until) return 'month';
  return ({ 1: 'day', 7: 'week' } as const)[lengthOf(days)];
}

/** What a period is compared with: the month before a month, and otherwise as many days. */
export function previousOf(days: Days): Days {
  if (kindOf(days) === 'month') return periodBefore(days.from, 'month');
  return { from: addDays(days.from, -lengthOf(days)), until: addDays(days.from, -1) };
}

export function instantsOf({ from, until }: Days, timezone: string): { from: number; to: number } {
  return { from: instantOf(from, timezone), to: instantOf(addDays(until, 1), timezone) };
}

function refuse(en: string, zh: string): never {
  throw new Problem('invalid', { en, zh }, { details: { field: 'from' } });
}

/** The days that a request names, if it names any. */
export function daysOf({ period, from, until }: Partial<ReportRequest>, today: string): Days | undefined {
  if (period && (from || until)) refuse('Give either a period or dates, not both.', '周期和起止日期只能指定其一。');
  if (period) return periodBefore(today, period);
  if (!from) return until ? refuse('Give the first day too.', '请同时指定开始日期。') : undefined;
  if (from > today) refuse('That period has not begun yet.', '该时段尚未开始。');
  const days = { from, until: until ?? today };
  if (days.until < from) refuse('The last day is before the first.', '结束日期早于开始日期。');
  if (lengthOf(days) > MAX_DAYS) refuse('A report covers fifty years at most.', '一份报告最多涵盖五十年。');
  return days;
}
