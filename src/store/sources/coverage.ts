import { sql } from 'kysely';
import type { Gap } from '../../domain/activity.ts';
import { DAY_MS, MINUTE_MS } from '../../text/zone.ts';
import { withoutNulls } from '../engine/rows.ts';
import type { Session } from '../engine/session.ts';

/** A pause is a gap when it is longer than both of these. */
const MIN_GAP_MS = 45 * MINUTE_MS;
const INTERVALS_TO_A_GAP = 3;

/** A long silence, such as a holiday's, is half forgotten after this time. */
const HABIT_HALF_LIFE_MS = 60 * DAY_MS;

/** Documents that arrive closer together than this are one burst, and say nothing of a habit. */
const BURST_MS = 30 * MINUTE_MS;

export function isGap(pauseMs: number, intervalMs: number | null): boolean {
  return pauseMs > Math.max(MIN_GAP_MS, INTERVALS_TO_A_GAP * (intervalMs ?? 0));
}

/** Notes that a source's own address has been read, and any gap that this ends. */
export async function noteCollected({ db }: Session, id: number): Promise<void> {
  const source = await db
    .selectFrom('sources')
    .leftJoin('runs', 'runs.id', 'run_id')
    .select(['first_collected_at', 'last_collected_at', 'interval_ms', 'started_at'])
    .where('sources.id', '=', id)
    .executeTakeFirst();
  if (!source) return;
  const now = Date.now();
  const since = source.last_collected_at ?? 0;
  if (isGap(now - since, source.interval_ms)) {
    await db
      .insertInto('source_gaps')
      .values({ source_id: id, since, until: Math.max(since, source.started_at ?? now) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  const times = { first_collected_at: source.first_collected_at ?? now, last_collected_at: now };
  await db.updateTable('sources').set(times).where('id', '=', id).execute();
}

export async function noteCaughtUp({ db }: Session, id: number): Promise<void> {
  await sql`update source_gaps set caught_up_at = ${Date.now()} where source_id = ${id} and caught_up_at is null`.execute(
    db,
  );
}

/** Notes that a source has given a new document, and learns from the silence before it. */
export async function noteStored(
  { db }: Session,
  { id, last_stored_at, habit_ms }: { id: number; last_stored_at: number | null; habit_ms: number | null },
): Promise<void> {
  const now = Date.now();
  if (last_stored_at && now - last_stored_at < MINUTE_MS) return;
  const silentMs = now - (last_stored_at ?? now);
  const remembered = (habit_ms ?? 0) * 0.5 ** (silentMs / HABIT_HALF_LIFE_MS);
  const habit = habit_ms === null && silentMs < BURST_MS ? null : Math.round(Math.max(silentMs, remembered));
  await db.updateTable('sources').set({ last_stored_at: now, habit_ms: habit }).where('id', '=', id).execute();
}

/** The gaps of the given sources, or of all, that ended after `after` or are still being caught up. */
export async function loadGaps({ db }: Session, sourceIds?: number[], after = 0): Promise<Gap[]> {
  let query = db
    .selectFrom('source_gaps')
    .select(['source_id as sourceId', 'since', 'until', 'caught_up_at as caughtUpAt'])
    .where(({ eb, or }) => or([eb('caught_up_at', 'is', null), eb('caught_up_at', '>=', after)]));
  if (sourceIds) query = query.where('source_id', 'in', [0, ...sourceIds]);
  return (await query.orderBy('until').execute()).map(withoutNulls);
}
