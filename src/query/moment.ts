import { DAY_MS, formatDay, HOUR_MS, instantOfWallClock, startOfDay, type Zone } from '../text/zone.ts';

/** What `after:` and `before:` are read against. */
export interface Clock {
  timezone: Zone;
  now: number;
}

const AGO = /^(\d{1,4})([hdw])$/;
const UNIT_MS: Record<string, number> = { h: HOUR_MS, d: DAY_MS, w: 7 * DAY_MS };
const SPELT = /^([1-9]\d{3})(?:[-/.年](\d\d?)(?:[-/.月](\d\d?)[日号]?(?:[tT ]?(\d\d?):(\d\d))?)?)?[年月]?$/;
const COMPACT = /^([1-9]\d{3})(\d\d)(\d\d)$/;

/** The standard spelling (`2024-03-05`, `2024-03-05T14:30` or `7d`), if the text is a moment that exists. */
export function readMoment(text: string): string | undefined {
  if (AGO.test(text)) return text;
  const [, year, month = '1', day = '1', hour, minute] = SPELT.exec(text) ?? COMPACT.exec(text) ?? [];
  const date = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  const moment = hour ? `${date}T${hour.padStart(2, '0')}:${minute}` : date;
  const parsed = new Date(hour ? `${moment}Z` : moment);
  return year && parsed.toJSON()?.startsWith(moment) ? moment : undefined;
}

export function instantOfMoment(moment: string, { timezone, now }: Clock): number {
  const [, amount, unit = ''] = AGO.exec(moment) ?? [];
  if (amount) return now - Number(amount) * (UNIT_MS[unit] as number);
  const [year = 0, month = 1, day = 1, hour, minute] = moment.split(/\D/).map(Number);
  return instantOfWallClock(timezone, { year, month, day, hour, minute });
}

/** A bare date is the same day in every zone, so it is compared as a date: its midnight in UTC. */
export function bareDay(published: string | undefined): number | undefined {
  return published && !published.includes('T') ? Date.parse(published) : undefined;
}

/** The first day that starts at or after an instant, in the form that `bareDay` gives. */
export function firstDayFrom(instant: number, timezone: Zone): number {
  const day = Date.parse(formatDay(timezone, instant));
  return startOfDay(timezone, instant) === instant ? day : day + DAY_MS;
}
