import { addDays, DAY_MS, formatDay, formatMonth } from '../../lib/time.ts';

/** The days from `from` to `until`, both included. */
export interface Period {
  name: string;
  from: string;
  until: string;
}

/** Beyond this, bars are too thin to click. */
const MAX_BARS = 100;

function periodOf(day: string, span: number): Period {
  if (span < MAX_BARS) return { name: formatDay(day, Date.now()), from: day, until: day };
  const year = day.slice(0, 4);
  if (span >= MAX_BARS * 30) return { name: year, from: `${year}-01-01`, until: `${year}-12-31` };
  const from = `${day.slice(0, 7)}-01`;
  return { name: formatMonth(from), from, until: addDays(`${addDays(from, 31).slice(0, 7)}-01`, -1) };
}

/** Days, months or years that cover a range without a gap, so that a quiet spell shows as one. */
export function periodsOver(first: string, last: string): Period[] {
  const span = (Date.parse(last) - Date.parse(first)) / DAY_MS;
  const periods = [periodOf(first, span)];
  for (let latest = periods[0]; latest && latest.until < last; latest = periods.at(-1)) {
    periods.push(periodOf(addDays(latest.until, 1), span));
  }
  return periods;
}
