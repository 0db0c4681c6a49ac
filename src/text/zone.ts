import type { Published } from '../domain/reading.ts';

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

/** An IANA name such as `Asia/Shanghai`, or a fixed offset such as `+08:00`. */
export type Zone = string;

/** What a clock and calendar show. Months and days count from 1. */
export interface WallClock {
  year: number;
  month: number;
  day: number;
  hour?: number;
  minute?: number;
  second?: number;
}

type Offsets = (instant: number) => number;

const OFFSET = /^(?:UTC?|GMT|Z)?(?:([+\-−])(\d\d?)(?::?([0-5]\d))?(?::\d\d)?)?$/i;
const MAX_OFFSET_MINUTES = 16 * 60;
/** Dates on pages and users' zones are unbounded, so a cache starts afresh at this size. */
const MAX_CACHED = 4096;

const zones = new Map<Zone, Offsets>();

/** Minutes east of UTC for `Z`, `+0800`, `-05:00` or `GMT+8`. */
export function parseOffset(text: string): number | undefined {
  const match = text ? OFFSET.exec(text) : null;
  if (!match) return undefined;
  const minutes = Number(match[2] ?? 0) * 60 + Number(match[3] ?? 0);
  if (minutes > MAX_OFFSET_MINUTES) return undefined;
  return match[1] === '+' ? minutes : 0 - minutes;
}

function remember<K, V>(cache: Map<K, V>, key: K, value: V): V {
  if (cache.size >= MAX_CACHED) cache.clear();
  cache.set(key, value);
  return value;
}

/** Intl takes microseconds to answer, so it is asked once a day, and each time only on a day when clocks change. */
function namedOffsets(timeZone: Zone): Offsets {
  const format = new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' });
  const ask: Offsets = (instant) => parseOffset(format.format(instant).split(' ').at(-1) ?? '') ?? 0;
  const days = new Map<number, number>();
  const onDay = (day: number): number => days.get(day) ?? remember(days, day, ask(day * DAY_MS));
  return (instant) => {
    const day = Math.floor(instant / DAY_MS);
    const offset = onDay(day);
    return offset === onDay(day + 1) ? offset : ask(instant);
  };
}

function offsetsOf(zone: Zone): Offsets {
  const known = zones.get(zone);
  if (known) return known;
  const fixed = parseOffset(zone);
  return remember(zones, zone, fixed === undefined ? namedOffsets(zone) : () => fixed);
}

/** Whether the functions here know the zone. They throw a RangeError for any other. */
export function isZone(zone: string): boolean {
  try {
    offsetsOf(zone);
    return true;
  } catch {
    return false;
  }
}

/** Minutes east of UTC. */
export function offsetAt(zone: Zone, instant: number): number {
  return offsetsOf(zone)(instant);
}

export function wallClockAt(zone: Zone, instant: number): Required<WallClock> & { weekday: number } {
  const date = new Date(instant + offsetAt(zone, instant) * MINUTE_MS);
  return {
    year: date.getUTCFullYear(),
    month: date.getUTCMonth() + 1,
    day: date.getUTCDate(),
    hour: date.getUTCHours(),
    minute: date.getUTCMinutes(),
    second: date.getUTCSeconds(),
    weekday: date.getUTCDay(),
  };
}

/**
 * Fields overflow as in `Date.UTC`, so day 0 is the last of the month before. When clocks change, a time that comes
 * twice is the earlier one, and a time that is skipped moves forward.
 */
export function instantOfWallClock(zone: Zone, clock: WallClock): number {
  const offsets = offsetsOf(zone);
  const wall = Date.UTC(clock.year, clock.month - 1, clock.day, clock.hour ?? 0, clock.minute ?? 0, clock.second ?? 0);
  const [before, after] = [offsets(wall - DAY_MS), offsets(wall + DAY_MS)];
  const [early, late] = [wall - before * MINUTE_MS, wall - after * MINUTE_MS];
  return before !== after && offsets(early) !== before && offsets(late) === after ? late : early;
}

/** The start of the day that holds `instant`, or of the one that many `days` later. */
export function startOfDay(zone: Zone, instant: number, days = 0): number {
  const { year, month, day } = wallClockAt(zone, instant);
  return instantOfWallClock(zone, { year, month, day: day + days });
}

const two = (value: number): string => (value < 10 ? `0${value}` : `${value}`);

/** `2024-03-05`. */
export function formatDay(zone: Zone, instant: number): string {
  const { year, month, day } = wallClockAt(zone, instant);
  return `${year}-${two(month)}-${two(day)}`;
}

/** `+08:00`. */
export function formatOffset(minutes: number): string {
  const size = Math.abs(minutes);
  return `${minutes < 0 ? '-' : '+'}${two(Math.floor(size / 60))}:${two(size % 60)}`;
}

/** `2024-03-05T14:30:00+08:00`. */
export function formatInstant(zone: Zone, instant: number): Published {
  const { year, month, day, hour, minute, second } = wallClockAt(zone, instant);
  const offset = offsetAt(zone, instant);
  const clock = `${two(hour)}:${two(minute)}:${two(second)}`;
  return `${year}-${two(month)}-${two(day)}T${clock}${offset ? formatOffset(offset) : 'Z'}`;
}

/** Milliseconds since 1970. A bare date stands for the start of that day in `zone`. */
export function instantOf(published: Published, zone: Zone = 'UTC'): number {
  const parsed = Date.parse(published);
  if (published.includes('T') || Number.isNaN(parsed)) return parsed;
  return instantOfWallClock(zone, wallClockAt('UTC', parsed));
}

/** The zone of a time that names none, where the source does not set one. */
export function defaultZone(lang: string | undefined): Zone {
  return lang?.startsWith('zh') ? '+08:00' : 'UTC';
}

/** As people read it: `2024-03-05 14:30`. */
export const formatMinute = (zone: Zone, instant: number): string =>
  formatInstant(zone, instant).slice(0, 16).replace('T', ' ');
