import type { Sentiment } from '../../../src/domain/document.ts';
import type { Tally } from '../../../src/domain/selection.ts';
import { addDays, DAY_MS, formatDay, formatMonth, hourOf, instantOfAge, isAge, nextAfter } from '../lib/time.ts';
import type { BrowseState } from '../screens/browse/state.ts';

/** The days or hours from `from` to `until`, both included. */
export interface Period {
  name: string;
  from: string;
  until: string;
}

export type Unit = 'hour' | 'day' | 'month' | 'year';

/** Beyond this, bars are too thin to click. */
const MAX_BARS = 100;

function periodOf(moment: string, unit: Unit, oneDay: boolean): Period {
  const [year, day] = [moment.slice(0, 4), moment.slice(0, 10)];
  if (unit === 'year') return { name: year, from: `${year}-01-01`, until: `${year}-12-31` };
  if (unit === 'day') return { name: formatDay(day, Date.now()), from: day, until: day };
  if (unit === 'hour') {
    const name = `${oneDay ? '' : `${formatDay(day, Date.now())} `}${moment.slice(11)}:00`;
    return { name, from: moment, until: moment };
  }
  const from = `${day.slice(0, 7)}-01`;
  return { name: formatMonth(from), from, until: addDays(`${addDays(from, 31).slice(0, 7)}-01`, -1) };
}

function unitFor(first: string, last: string): Unit {
  if (first.includes('T')) return 'hour';
  const days = (Date.parse(last) - Date.parse(first)) / DAY_MS;
  if (days < MAX_BARS) return 'day';
  return days < MAX_BARS * 30 ? 'month' : 'year';
}

/** Hours, days, months or years that cover a range without a gap, so that a quiet spell shows as one. */
export function periodsOver(first: string, last: string, unit = unitFor(first, last)): Period[] {
  const oneDay = first.slice(0, 10) === last.slice(0, 10);
  const periods = [periodOf(first, unit, oneDay)];
  for (let latest = periods[0]; latest && latest.until < last; latest = periods.at(-1)) {
    periods.push(periodOf(nextAfter(latest.until), unit, oneDay));
  }
  return periods;
}

const firstHour = (moment: string): string => (moment.includes('T') ? moment : `${moment}T00`);
const lastHour = (moment: string): string => (moment.includes('T') ? moment : `${moment}T23`);

/** The first and last hours of a choice's period. Without an end, it runs until now. */
export function hoursOf({ from, until }: BrowseState): { first?: string; last: string } {
  return {
    first: isAge(from) ? hourOf(instantOfAge(from)) : from && firstHour(from),
    last: until ? lastHour(until) : hourOf(Date.now()),
  };
}

/** The documents of one bar. At an edge, it holds only the part of its period that was already chosen. */
export function narrowedTo(state: BrowseState, { from, until }: Period): BrowseState {
  const { first, last } = hoursOf(state);
  return {
    ...state,
    from: first && first >= firstHour(from) ? state.from : from,
    until: state.until && last < lastHour(until) ? state.until : until,
    dated: from.includes('T') || state.dated === 'time' ? 'time' : 'day',
  };
}

/** Of a tally by time and tone, the documents in a period, of one tone or of all. */
export function countIn(rows: Tally['rows'], { from, until }: Period, tone?: Sentiment | null): number {
  return rows
    .filter(({ values: [at, own] }) => from <= `${at}` && `${at}` <= until && (tone === undefined || own === tone))
    .reduce((sum, { count }) => sum + count, 0);
}
