import { type RawBuilder, sql } from 'kysely';
import type { Value } from '../../domain/selection.ts';
import type { Session } from '../engine/session.ts';
import { tableOf } from '../monitors/selecting.ts';
import type { Plan, Scope } from './plan.ts';
import { recheck } from './subjects.ts';
import type { IdRange, Sql } from './text-index.ts';

/** Ids in one statement, which bounds the memory of a count over any number of documents. */
const SLICE = 250_000;

/** Up to this many documents, a period is read through the time index; past it, in order of id is faster. */
const SHORT_PERIOD = 50_000;

/** Some selected documents, as one list for each column. */
export interface Slice {
  count: number;
  columns: Value[][];
}

/** A column of all rows, or of some, as the text of one JSON list. */
export function listOf({ dialect }: Session, column: RawBuilder<unknown>, where?: Sql): RawBuilder<string> {
  const filter = where ? sql`filter (where ${where})` : sql``;
  return dialect === 'sqlite' ? sql`json_group_array(${column}) ${filter}` : sql`(json_agg(${column}) ${filter})::text`;
}

/** The ranges of ids that together hold the plan's documents. */
async function scopesOf({ db }: Session, { earliest, latest }: Plan): Promise<{ scope: Scope; where: Sql }[]> {
  const period: Sql = sql`d.time between ${earliest} and ${latest}`;
  const inPeriod = sql`from documents d where ${period}`;
  const { rows: long } = await sql<{ highest: number }>`
    select (select max(id) from documents) as highest ${inPeriod} limit 1 offset ${SHORT_PERIOD}`.execute(db);
  const highest = long[0]?.highest;
  if (!highest) {
    const { rows } = await sql<IdRange>`select min(d.id + 0) as first, max(d.id + 0) as last ${inPeriod}`.execute(db);
    return rows
      .filter(({ last }) => last)
      .map((range) => ({ scope: { ranges: [range] }, where: sql`${period} and d.id + 0 <= ${range.last}` }));
  }
  return Array.from({ length: Math.ceil(highest / SLICE) }, (_, index) => {
    const range = { first: index * SLICE + 1, last: Math.min((index + 1) * SLICE, highest) };
    return { scope: { ranges: [range] }, where: sql`d.id between ${range.first} and ${range.last}` };
  });
}

/** Leaves out of a slice, whose last column holds its ids, the doubtful documents that the matcher rejects. */
async function withoutRejects(session: Session, plan: Plan, slice: Slice, doubtful: number[]): Promise<Slice> {
  const rejects = new Set<Value | undefined>(doubtful);
  for (const id of await recheck(session, plan, doubtful)) rejects.delete(id);
  const ids = slice.columns.at(-1) ?? [];
  return {
    count: slice.count - rejects.size,
    columns: slice.columns.slice(0, -1).map((column) => column.filter((_, row) => !rejects.has(ids[row]))),
  };
}

/**
 * Reads some columns of every selected document. Whole columns as JSON cost a fraction of what rows do, and one pass
 * then serves any number of groupings, where GROUP BY would search and sort again for each. For `narrow`, see `tableOf`.
 */
export async function* slicesOf(
  session: Session,
  plan: Plan,
  columns: RawBuilder<unknown>[],
  narrow = !columns.length,
): AsyncGenerator<Slice> {
  const read = plan.sure && columns.length ? [...columns, sql`d.id`] : columns;
  const lists = read.map((column, index) => sql`${listOf(session, column)} as ${sql.ref(`c${index}`)}`);
  for (const { scope, where } of await scopesOf(session, plan)) {
    const doubts = plan.sure ? [sql`${listOf(session, sql`d.id`, sql`not (${plan.sure(scope)})`)} as doubtful`] : [];
    const { rows } = await sql<{ count: number; doubtful?: string | null } & Record<`c${number}`, string>>`
      select ${sql.join([sql`count(*) as count`, ...lists, ...doubts])}
      from ${tableOf(plan, scope, narrow)} where ${where} and ${plan.maybe(scope)}`.execute(session.db);
    const [row] = rows;
    if (!row?.count) continue;
    const found = { count: row.count, columns: read.map((_, index) => JSON.parse(row[`c${index}`] as string)) };
    const slice = plan.sure ? await withoutRejects(session, plan, found, JSON.parse(row.doubtful ?? '[]')) : found;
    if (slice.count) yield slice;
  }
}
