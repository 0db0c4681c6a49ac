import { type RawBuilder, sql } from 'kysely';
import type { Session } from '../engine/session.ts';
import { listOf } from './columns.ts';
import type { Plan, Scope } from './plan.ts';
import { type IdRange, joinSql, type Sql } from './text-index.ts';

/** A place in a list. */
export interface Position {
  time: number;
  id: number;
}

export type Direction = 'newest' | 'oldest' | 'arrival';

/** A part of a list's way through the documents. */
export interface Stretch {
  where: Sql;
  orderBy: RawBuilder<unknown>;
  scope: Scope;
  /** Its last document, unless it runs to the end. */
  end?: Position;
}

/** Searching one more range of ids costs about as much as reading on through this many. */
const WIDE_GAP = 10_000;
const MAX_RANGES = 8;

/** Neighbours in time are mostly neighbours by id, but one backfilled or misdated document may lie far away. */
export function rangesOf(ids: number[]): IdRange[] {
  const sorted = new Float64Array(ids).sort();
  const id = (index: number): number => sorted[index] ?? 0;
  const gapBefore = (index: number): number => id(index) - id(index - 1);
  const wide: number[] = [];
  for (let index = 1; index < ids.length; index++) if (gapBefore(index) > WIDE_GAP) wide.push(index);
  const cuts = wide.sort((a, b) => gapBefore(b) - gapBefore(a)).slice(0, MAX_RANGES - 1);
  const starts = [0, ...cuts.sort((a, b) => a - b)];
  return starts.map((start, index) => ({ first: id(start), last: id((starts[index + 1] ?? ids.length) - 1) }));
}

/** The documents after `from`, up to and including `end`. `time` is how the time column is written. */
function between(
  plan: Plan,
  direction: Direction,
  time: string,
  from?: Position,
  end?: Position,
): Pick<Stretch, 'where' | 'orderBy'> {
  if (direction === 'arrival') {
    return {
      where: sql`d.id > ${from?.id ?? 0} and d.id <= ${end?.id ?? Number.MAX_SAFE_INTEGER}`,
      orderBy: sql`d.id`,
    };
  }
  const newest = direction === 'newest';
  const [low, high] = newest ? [end, from] : [from, end];
  const past = (position: Position): Sql =>
    sql`(${sql.raw(time)}, d.id) ${sql.raw(newest ? '<' : '>')} (${position.time}, ${position.id})`;
  // SQLite seeks by only one bound at each end, so these repeat the positions' times.
  const limits: Sql[] = [sql`${sql.raw(time)} between ${low?.time ?? plan.earliest} and ${high?.time ?? plan.latest}`];
  if (from) limits.push(past(from));
  if (end) limits.push(sql`not ${past(end)}`);
  return { where: joinSql('and', limits), orderBy: sql.raw(newest ? `${time} desc, d.id desc` : `${time}, d.id`) };
}

/** The next `size` documents, whether they match or not, to be read in order. */
export async function windowOf(
  session: Session,
  plan: Plan,
  direction: Direction,
  from: Position | undefined,
  size: number,
): Promise<Stretch> {
  const { where, orderBy } = between(plan, direction, 'd.time', from);
  const last = sql<Position>`select d.time, d.id from documents d where ${where} order by ${orderBy} limit 1 offset ${size - 1}`;
  const [end] = (await last.execute(session.db)).rows;
  // Read by the same bounds as the window, so that a document arriving meanwhile pushes no other out of the ranges.
  const window = between(plan, direction, 'd.time', from, end);
  const { rows } = await sql<{ ids: string | null }>`
    select ${listOf(session, sql`d.id`)} as ids from documents d where ${window.where}`.execute(session.db);
  const byTime = session.dialect === 'sqlite' && direction !== 'arrival';
  return { ...window, scope: { ranges: rangesOf(JSON.parse(rows[0]?.ids ?? '[]')), walking: true, byTime }, end };
}

/** All the remaining documents, of which the matches are to be found first and then sorted. */
export function restOf({ dialect }: Session, plan: Plan, direction: Direction, from: Position | undefined): Stretch {
  const first = direction === 'arrival' ? (from?.id ?? 0) : 0;
  return {
    ...between(plan, direction, dialect === 'sqlite' ? '+d.time' : 'd.time + 0', from),
    scope: { ranges: [{ first, last: Number.MAX_SAFE_INTEGER }] },
  };
}
