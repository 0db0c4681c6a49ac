import { sql } from 'kysely';
import type { Session } from '../engine/session.ts';
import type { Plan, Scope } from './plan.ts';
import { recheck } from './subjects.ts';
import { joinSql, type Sql } from './text-index.ts';

/** A place in a list. */
export interface Position {
  time: number;
  id: number;
}

export type Direction = 'newest' | 'oldest' | 'arrival';

/**
 * A common term fills a page from the nearest documents, without listing all its matches. So a walk looks at windows
 * of this many documents first, and only then at all the rest, where a term that got so far is rare.
 */
const WINDOWS = [2000, 20_000];

/** When matches need a second look, this many candidates are listed at once, and read only as they are needed. */
const CANDIDATES = 5000;
const MIN_RECHECKED = 50;

const EVERY_ID: Scope = { first: 0, last: Number.MAX_SAFE_INTEGER };

/** The SQL of one direction. With `indexed` off, SQLite sorts the matches instead of walking the time index. */
function orderOf({ dialect }: Session, direction: Direction, indexed: boolean) {
  const time = indexed || dialect !== 'sqlite' ? 'd.time' : '+d.time';
  const columns = direction === 'arrival' ? ['d.id'] : [time, 'd.id'];
  const descending = direction === 'newest';
  return {
    by: sql.raw(columns.map((column) => (descending ? `${column} desc` : column)).join()),
    past({ time, id }: Position): Sql {
      const key = direction === 'arrival' ? [id] : [time, id];
      return sql`(${sql.raw(columns.join())}) ${sql.raw(descending ? '<' : '>')} (${sql.join(key)})`;
    },
    within({ earliest, latest }: Plan, from: Position | undefined): Sql {
      if (direction === 'arrival') return sql`true`;
      // SQLite seeks by one bound at each end, so the nearer one must include the position.
      const [low, high] = descending
        ? [earliest, Math.min(latest, from?.time ?? latest)]
        : [Math.max(earliest, from?.time ?? earliest), latest];
      return sql`${sql.raw(time)} between ${low} and ${high}`;
    },
  };
}

interface Stretch {
  where: Sql;
  scope: Scope;
  /** Its last document, unless it runs to the end. */
  end?: Position;
}

/** The next `size` documents, whether they match or not; or, without a size, all the rest. */
async function stretchOf(
  session: Session,
  plan: Plan,
  direction: Direction,
  from: Position | undefined,
  size: number | undefined,
): Promise<Stretch> {
  const order = orderOf(session, direction, size !== undefined);
  const ahead = joinSql('and', [order.within(plan, from), ...(from ? [order.past(from)] : [])]);
  if (size === undefined) {
    return { where: ahead, scope: direction === 'arrival' && from ? { ...EVERY_ID, first: from.id } : EVERY_ID };
  }
  const next = sql`select d.time, d.id from documents d where ${ahead} order by ${order.by}`;
  const [range] = (
    await sql<Scope>`select coalesce(min(id), 0) as first, coalesce(max(id), 0) as last from (${next} limit ${size}) ahead`.execute(
      session.db,
    )
  ).rows;
  const [end] = (await sql<Position>`${next} limit 1 offset ${size - 1}`.execute(session.db)).rows;
  const scope = { ...(range as Scope), walking: true };
  if (!end) return { where: ahead, scope };
  const narrowed = direction === 'newest' ? { ...plan, earliest: end.time } : { ...plan, latest: end.time };
  const limits = [
    order.within(narrowed, from),
    sql<boolean>`not ${order.past(end)}`,
    ...(from ? [order.past(from)] : []),
  ];
  if (direction === 'arrival') limits.push(sql`d.id <= ${end.id}`);
  return { where: joinSql('and', limits), scope, end };
}

type Candidate = Position & { sure: number };

async function confirm(session: Session, plan: Plan, candidates: Candidate[], wanted: number): Promise<Position[]> {
  const confirmed: Position[] = [];
  for (let at = 0; at < candidates.length && confirmed.length < wanted; ) {
    const batch = candidates.slice(at, at + Math.max(wanted - confirmed.length, MIN_RECHECKED));
    const doubtful = batch.filter(({ sure }) => !sure).map(({ id }) => id);
    const accepted = new Set(await recheck(session, plan, doubtful));
    for (const { time, id, sure } of batch) if (sure || accepted.has(id)) confirmed.push({ time, id });
    at += batch.length;
  }
  return confirmed.slice(0, wanted);
}

/** The first `limit` selected documents that come after a position. */
export async function walk(
  session: Session,
  plan: Plan,
  direction: Direction,
  after: Position | undefined,
  limit: number,
): Promise<Position[]> {
  const found: Position[] = [];
  let from = after;
  for (let step = 0; found.length < limit; step++) {
    const size = WINDOWS[step];
    const { where, scope, end } = await stretchOf(session, plan, direction, from, size);
    const wanted = limit - found.length;
    const listed = plan.sure ? Math.max(wanted, CANDIDATES) : wanted;
    const { rows } = await sql<Candidate>`
      select d.time, d.id, case when ${plan.sure?.(scope) ?? sql`true`} then 1 else 0 end as sure from documents d
      where ${where} and ${plan.maybe(scope)}
      order by ${orderOf(session, direction, size !== undefined).by} limit ${listed}`.execute(session.db);
    found.push(...(await confirm(session, plan, rows, wanted)));
    from = rows.length === listed ? rows.at(-1) : end;
    if (!from) break;
  }
  return found;
}
