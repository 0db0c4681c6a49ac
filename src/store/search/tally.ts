import { type Dimension, PERIODS, type Period, type Tally, type Value } from '../../domain/selection.ts';
import type { Session } from '../engine/session.ts';
import { slicesOf } from './columns.ts';
import { facetColumn } from './filters.ts';
import { isBareDate, MOMENT_COLUMN, needsTime, periodReader } from './periods.ts';
import type { Plan } from './plan.ts';

const isPeriod = (dimension: Dimension): dimension is Period => (PERIODS as readonly string[]).includes(dimension);

/** Every period is worked out from one column. */
const columnOf = (dimension: Dimension): Exclude<Dimension, Period> | 'moment' =>
  isPeriod(dimension) ? 'moment' : dimension;

/** Counts, with one level for each dimension. */
interface Branch {
  count: number;
  branches?: Map<Value, Branch>;
}

function branchOf(parent: Branch, value: Value): Branch {
  parent.branches ??= new Map();
  let branch = parent.branches.get(value);
  if (!branch) {
    branch = { count: 0 };
    parent.branches.set(value, branch);
  }
  return branch;
}

function rowsOf({ count, branches }: Branch, values: Value[]): Tally['rows'] {
  if (!branches) return count ? [{ values, count }] : [];
  return [...branches].flatMap(([value, branch]) => rowsOf(branch, [...values, value]));
}

function compare(a: Value | undefined = null, b: Value | undefined = null): number {
  if (a === b) return 0;
  return b === null || (a !== null && a < b) ? -1 : 1;
}

function sortRows(rows: Tally['rows'], by: Dimension[]): Tally['rows'] {
  const periods = by.flatMap((dimension, index) => (isPeriod(dimension) ? [index] : []));
  const all = by.map((_, index) => index);
  const byValues = (indexes: number[], a: Value[], b: Value[]): number =>
    indexes.reduce((order, index) => order || compare(a[index], b[index]), 0);
  return rows.sort(
    (a, b) => byValues(periods, a.values, b.values) || b.count - a.count || byValues(all, a.values, b.values),
  );
}

interface Counter {
  add(count: number, column: (name: ReturnType<typeof columnOf>) => Value[]): void;
  result(): Tally;
}

function createCounter(by: Dimension[], timezone: string): Counter {
  const root: Branch = { count: 0 };
  const sums = { total: 0, undated: 0, dateOnly: 0 };
  const readers = by.map((dimension) => (isPeriod(dimension) ? periodReader(dimension, timezone) : undefined));
  const hourly = by.some(needsTime);
  return {
    add(count, column) {
      const columns = by.map((dimension) => column(columnOf(dimension)));
      const moments = by.some(isPeriod) ? column('moment') : undefined;
      sums.total += count;
      for (let row = 0; row < count; row++) {
        const moment = moments?.[row];
        if (moment === null) sums.undated++;
        else if (hourly && isBareDate(moment as number)) sums.dateOnly++;
        else {
          let branch = root;
          for (let level = 0; level < columns.length; level++) {
            const value = columns[level]?.[row] ?? null;
            branch = branchOf(branch, readers[level]?.(value) ?? value);
          }
          branch.count++;
        }
      }
    },
    result: () => ({ rows: sortRows(rowsOf(root, []), by), ...sums }),
  };
}

/** Counts a plan's documents in several ways, in one pass. */
export async function tallyAll(session: Session, plan: Plan, groupings: Dimension[][]): Promise<Tally[]> {
  const names = [...new Set(groupings.flat().map(columnOf))];
  const columns = names.map((name) => (name === 'moment' ? MOMENT_COLUMN : facetColumn(name, plan.selection)));
  const counters = groupings.map((by) => createCounter(by, plan.clock.timezone));
  const narrow = names.every((name) => ['moment', 'site', 'sentiment'].includes(name));
  for await (const slice of slicesOf(session, plan, columns, narrow)) {
    for (const counter of counters) counter.add(slice.count, (name) => slice.columns[names.indexOf(name)] ?? []);
  }
  return counters.map((counter) => counter.result());
}
