import type { Language } from '../domain/problem.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../text/zone.ts';
import { roll } from './dice.ts';

/** The Chinese sites keep Beijing time, and the English ones UTC. */
const OFFSET_HOURS: Record<Language, number> = { zh: 8, en: 0 };

/**
 * When a text appears. `12d 09:30` is twelve days before the demo started, by the site's own clock; `+40s` and `+5m`
 * are after it started, while the user watches.
 */
export function timeOf(cue: string, language: Language, startedAt: number): number {
  const [, count, unit] = /^\+(\d+)([sm])$/.exec(cue) ?? [];
  if (count) return startedAt + Number(count) * (unit === 's' ? 1000 : MINUTE_MS);
  const [, days, hours, minutes] = /^(\d+)d (\d\d):(\d\d)$/.exec(cue) ?? [];
  if (!days) throw new Error(`A demo text has the unreadable time "${cue}".`);
  // Days are Beijing's for both languages, which keeps the reports of one event in order.
  const day = Math.floor((startedAt + OFFSET_HOURS.zh * HOUR_MS) / DAY_MS) - Number(days);
  return day * DAY_MS + (Number(hours) - OFFSET_HOURS[language]) * HOUR_MS + Number(minutes) * MINUTE_MS;
}

/** How long a reprint or a reply takes to follow: seconds while the user watches, else up to an hour. */
export function lagMs(cue: string, key: string): number {
  if (!cue.startsWith('+')) return roll(key, 4, 60) * MINUTE_MS;
  return (cue.endsWith('s') ? roll(key, 4, 12) : roll(key, 20, 90)) * 1000;
}

export interface Stamp {
  /** `2024-03-05` */
  day: string;
  /** `14:30` */
  clock: string;
  /** `2024-03-05 14:30:15` */
  full: string;
  iso: string;
}

/** A time as a site's own clock shows it. */
export function stampOf(time: number, language: Language): Stamp {
  const offset = OFFSET_HOURS[language];
  const local = new Date(time + offset * HOUR_MS).toISOString().slice(0, 19);
  return {
    day: local.slice(0, 10),
    clock: local.slice(11, 16),
    full: local.replace('T', ' '),
    iso: local + (offset ? `+0${offset}:00` : 'Z'),
  };
}
