import {
  DAY_MS,
  defaultZone,
  formatDay,
  formatInstant,
  HOUR_MS,
  instantOfWallClock,
  MINUTE_MS,
  type WallClock,
  wallClockAt,
  type Zone,
} from '../zone.ts';
import type { Ago, CalendarDay, Draft, FoundTime, TimeContext, Unit } from './types.ts';

/** Outside these, four digits are more likely something else, or a program's stand-in for "no date". */
const [FIRST_YEAR, LAST_YEAR] = [1900, 2100];
/** A page's zone may be a day ahead of the one assumed, so only a later day belongs to last year. */
const AHEAD_MS = DAY_MS;
const SHORT_UNIT_MS: Partial<Record<Unit, number>> = { second: 1000, minute: MINUTE_MS, hour: HOUR_MS };

function daysInMonth(year: number, month: number): number {
  return (Date.UTC(year, month) - Date.UTC(year, month - 1)) / DAY_MS;
}

function calendarDay({ year, month, day }: CalendarDay, zone: Zone, now: number): WallClock | undefined {
  if (month < 1 || month > 12 || day < 1) return undefined;
  if (year !== undefined) {
    return year >= FIRST_YEAR && year <= LAST_YEAR && day <= daysInMonth(year, month)
      ? { year, month, day }
      : undefined;
  }
  const latest = wallClockAt(zone, now + AHEAD_MS);
  const passed = month < latest.month || (month === latest.month && day <= latest.day);
  let guess = passed ? latest.year : latest.year - 1;
  if (month === 2 && day === 29) guess -= guess % 4;
  return calendarDay({ year: guess, month, day }, zone, now);
}

function dayAgo({ count, unit }: Ago, { year, month, day }: WallClock): WallClock | undefined {
  if (unit === 'day' || unit === 'week') return { year, month, day: day - count * (unit === 'week' ? 7 : 1) };
  const earlier = month - count * (unit === 'year' ? 12 : 1);
  if (year + earlier / 12 < FIRST_YEAR) return undefined;
  return { year, month: earlier, day: Math.min(day, daysInMonth(year, earlier)) };
}

function dayOf({ when }: Draft, zone: Zone, now: number): WallClock | undefined {
  if ('month' in when) return calendarDay(when, zone, now);
  const today = wallClockAt(zone, now);
  if ('unit' in when) return dayAgo(when, today);
  // Forums say "Today" for today, so its weekday's name means a week ago.
  return dayAgo({ count: (today.weekday - when.weekday + 7) % 7 || 7, unit: 'day' }, today);
}

/** Whether the draft, such as "3 hours ago", is already exact without a time of day. */
export function isExact({ when }: Draft): boolean {
  return 'unit' in when && when.unit in SHORT_UNIT_MS;
}

function instantOfDraft(draft: Draft, zone: Zone, now: number): number | undefined {
  const { when, clock } = draft;
  if ('unit' in when && isExact(draft)) return now - (now % 1000) - when.count * (SHORT_UNIT_MS[when.unit] ?? 0);
  const date = dayOf(draft, zone, now);
  if (!date) return undefined;
  const { year, month, day } = date;
  return instantOfWallClock(zone, {
    year,
    month,
    day,
    hour: clock?.hour ?? 0,
    minute: clock?.minute ?? 0,
    second: clock?.second ?? 0,
  });
}

/** Fills in what the text leaves out. A day that no calendar has gives nothing. */
export function resolve(draft: Draft, start: number, context: TimeContext): FoundTime | undefined {
  const { when, clock } = draft;
  if (draft.needsClock && !clock) return undefined;
  const zone = clock?.zone ?? context.zone ?? defaultZone(context.lang ?? (draft.chinese ? 'zh' : undefined));
  const instant = instantOfDraft(draft, zone, context.now);
  if (instant === undefined) return undefined;
  const timed = clock !== undefined || isExact(draft);
  return {
    start,
    end: draft.end,
    published: timed ? formatInstant(zone, instant) : formatDay(zone, instant),
    instant,
    timed,
    zoned: clock?.zone !== undefined,
    relative: !('month' in when),
    yearless: 'month' in when && when.year === undefined,
    ambiguous: draft.ambiguous === true,
    dayFirst: draft.dayFirst,
  };
}
