import { sql } from 'kysely';
import type { Session } from '../engine/session.ts';
import { tableOf } from '../monitors/selecting.ts';
import type { Plan } from './plan.ts';
import { type Direction, type Position, restOf, windowOf } from './stretch.ts';
import { recheck } from './subjects.ts';

/** In documents. A common term fills a page from the first window, without listing all its matches. */
const FIRST_WINDOW = 2000;
const MAX_WINDOW = 100_000;

/** When matches need a second look, this many candidates are listed at once, and read only as they are needed. */
const CANDIDATES = 5000;
const MIN_RECHECKED = 50;

/** How many more documents to look at, going by the matches so far; nothing if they are too rare for windows. */
function nextWindow(seen: number, found: number, wanted: number): number | undefined {
  if (!seen) return FIRST_WINDOW;
  const size = Math.max(FIRST_WINDOW, Math.ceil((1.5 * seen * wanted) / (found || 1)));
  if (seen <= FIRST_WINDOW && !found) return Math.min(size, 5 * FIRST_WINDOW);
  return found && size <= MAX_WINDOW ? size : undefined;
}

type Candidate = Position & { sure: number };

async function confirm(session: Session, plan: Plan, candidates: Candidate[], wanted: number): Promise<Position[]> {
  const confirmed: Position[] = [];
  for (let at = 0; at < candidates.length && confirmed.length < wanted;) {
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
  for (let seen = 0; found.length < limit;) {
    const wanted = limit - found.length;
    const size = nextWindow(seen, found.length, wanted);
    const { where, orderBy, scope, end } = size
      ? await windowOf(session, plan, direction, from, size)
      : restOf(session, plan, direction, from);
    const listed = plan.sure ? Math.max(wanted, CANDIDATES) : wanted;
    const { rows } = await sql<Candidate>`
      select d.time, d.id, case when ${plan.sure?.(scope) ?? sql`true`} then 1 else 0 end as sure
      from ${tableOf(plan, scope, true)}
      where ${where} and ${plan.maybe(scope)} order by ${orderBy} limit ${listed}`.execute(session.db);
    found.push(...(await confirm(session, plan, rows, wanted)));
    from = rows.length === listed ? rows.at(-1) : end;
    if (!from) break;
    seen += size ?? MAX_WINDOW;
  }
  return found;
}
