import { locale, t } from './i18n.ts';

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

const CLOCK = { hour: '2-digit', minute: '2-digit', hourCycle: 'h23' } as const;
const DAY = { month: 'short', day: 'numeric' } as const;
const DATE = { year: 'numeric', ...DAY } as const;

let timeZone: string | undefined;
const formats = new Map<string, Intl.DateTimeFormat>();

/** Times are shown in the server's zone, so that a day means the same in lists, charts and reports. */
export function setTimeZone(zone: string): void {
  timeZone = zone;
}

// Making a format costs about as much as using one a hundred times.
function format(time: number, options: Intl.DateTimeFormatOptions, tag = locale()): string {
  const key = JSON.stringify([tag, timeZone, options]);
  const made = formats.get(key) ?? new Intl.DateTimeFormat(tag, { timeZone, ...options });
  formats.set(key, made);
  return made.format(time);
}

/** The day of a moment, as `2024-03-05`. */
export function dayOf(time: number): string {
  return format(time, { dateStyle: 'short' }, 'sv-SE');
}

export function isBareDate(value: unknown): value is string {
  return typeof value === 'string' && /^[1-9]\d{3}-\d\d-\d\d$/.test(value) && !Number.isNaN(Date.parse(value));
}

/** A day as people type it, year first: `2024-3-5`, `2024/03/05`, `20240305` or `2024年3月5日`. */
export function readDay(text: string): string | undefined {
  const typed = text.normalize('NFKC').trim();
  const parts = /^(\d{4})(\d\d)(\d\d)$/.exec(typed) ?? /^(\d{4})\D+(\d\d?)\D+(\d\d?)[日号]?$/.exec(typed);
  const day = parts
    ?.slice(1)
    .map((part) => part.padStart(2, '0'))
    .join('-');
  // 30 February parses, as a day in March.
  return isBareDate(day) && addDays(day, 0) === day ? day : undefined;
}

/** The hour of a moment, as `2024-03-05T14`. */
export function hourOf(time: number): string {
  return `${dayOf(time)}T${format(time, CLOCK, 'sv-SE').slice(0, 2)}`;
}

export function isHour(value: unknown): value is `${string}T${string}` {
  return typeof value === 'string' && /^.{10}T([01]\d|2[0-3])$/.test(value) && isBareDate(value.slice(0, 10));
}

type Age = `${number}${keyof typeof AGE_UNITS_MS}`;

const AGE_UNITS_MS = { h: HOUR_MS, d: DAY_MS, w: 7 * DAY_MS };

export function isAge(value: unknown): value is Age {
  return typeof value === 'string' && /^\d{1,4}[hdw]$/.test(value);
}

export function instantOfAge(age: Age): number {
  return Date.now() - Number.parseInt(age, 10) * AGE_UNITS_MS[age.at(-1) as keyof typeof AGE_UNITS_MS];
}

/** The day after a day, or the hour after an hour, on the clock's face. */
export function nextAfter(moment: string): string {
  return isHour(moment)
    ? new Date(Date.parse(`${moment}:00Z`) + HOUR_MS).toISOString().slice(0, 13)
    : addDays(moment, 1);
}

export function zoneName(): string {
  const parts = new Intl.DateTimeFormat(locale(), { timeZone, timeZoneName: 'long' }).formatToParts();
  return parts.find(({ type }) => type === 'timeZoneName')?.value ?? '';
}

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

/** A bare date has no zone, and must not slip to the day before. Its year is left out if it is the year of `now`. */
export function formatDay(day: string, now?: number): string {
  const thisYear = now !== undefined && dayOf(now).slice(0, 4) === day.slice(0, 4);
  return format(Date.parse(day), { ...(thisYear ? DAY : DATE), timeZone: 'UTC' });
}

export function formatMonth(day: string): string {
  return format(Date.parse(day), { year: 'numeric', month: 'short', timeZone: 'UTC' });
}

export function formatClock(time: number, seconds = false): string {
  return format(time, seconds ? { ...CLOCK, second: '2-digit' } : CLOCK);
}

export function formatMoment(time: number): string {
  return format(time, { ...DATE, ...CLOCK });
}

/** As short as its distance from now allows: "5 min ago", "Yesterday 14:30", "Mar 5, 14:30". */
export function formatRecent(time: number, now: number): string {
  const minutes = Math.trunc((time - now) / MINUTE_MS);
  if (minutes === 0) return time - now > 5000 ? t('within a minute', '1 分钟内') : t('just now', '刚刚');
  if (minutes > 0 && minutes < 60) return t(`in ${minutes} min`, `${minutes} 分钟后`);
  if (minutes < 0 && minutes > -60) return t(`${-minutes} min ago`, `${-minutes} 分钟前`);
  const [day, today] = [dayOf(time), dayOf(now)];
  if (day === today) return `${t('Today', '今天')} ${format(time, CLOCK)}`;
  if (day === addDays(today, -1)) return `${t('Yesterday', '昨天')} ${format(time, CLOCK)}`;
  return format(time, day.slice(0, 4) === today.slice(0, 4) ? { ...DAY, ...CLOCK } : DATE);
}
