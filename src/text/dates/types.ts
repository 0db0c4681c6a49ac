import type { Published } from '../../domain/reading.ts';
import type { Zone } from '../zone.ts';

export interface TimeContext {
  /** When the page was fetched, in milliseconds. Relative and year-less times resolve against it. */
  now: number;
  /** A language tag. It decides the order of day and month, the words for "ago", and the default zone. */
  lang?: string | undefined;
  /** For times that name no zone. By default +08:00 in Chinese, and UTC otherwise. */
  zone?: Zone | undefined;
  /** Overrides the language's order, for a page that shows its own elsewhere (25/03/2024). */
  dayFirst?: boolean | undefined;
}

export interface FoundTime {
  /** `text.slice(start, end)` is the time as written. */
  start: number;
  end: number;
  published: Published;
  /** Milliseconds since 1970; for a bare date, the start of that day. */
  instant: number;
  /** Whether it has a time of day. */
  timed: boolean;
  /** Whether the text names its zone. */
  zoned: boolean;
  /** As in "yesterday" and "3小时前". */
  relative: boolean;
  yearless: boolean;
  /** Whether day and month could be the other way round, as in 03/05/2024. */
  ambiguous: boolean;
  /** For a date in figures that does not start with its year: the order in which it was read. */
  dayFirst?: boolean | undefined;
}

export interface Clock {
  end: number;
  hour: number;
  minute: number;
  second: number;
  zone?: Zone | undefined;
}

export interface CalendarDay {
  year?: number | undefined;
  month: number;
  day: number;
}

export type Unit = 'second' | 'minute' | 'hour' | 'day' | 'week' | 'month' | 'year';

export interface Ago {
  count: number;
  unit: Unit;
}

/** A time as written, before the fetch time and the zone fill in the rest. */
export interface Draft {
  end: number;
  when: CalendarDay | Ago | { weekday: number };
  clock?: Clock | undefined;
  /** Too much like a score, a version or a plain word to be a date without a time of day. */
  needsClock?: boolean;
  ambiguous?: boolean;
  dayFirst?: boolean;
  /** Written in Chinese, which implies a zone where the language is unknown. */
  chinese?: boolean;
}

/** Reads one way of writing a date, if it starts exactly at `at`. */
export type Form = (text: string, at: number, context: TimeContext) => Draft | undefined;
