import { sql } from 'kysely';
import { type Monitor, partiesOf, WATCHES_STATE, type Watch } from '../../domain/monitor.ts';
import type { Session } from '../engine/session.ts';
import { putState, state } from '../state/state.ts';
import { loadTopics } from '../topics/load.ts';
import { loadMonitors } from './load.ts';

/** Any constant will do, as long as every process takes the same advisory lock. */
const WATCHES_LOCK = 0x6d6f6e69;

export function scopeOf({ sourceIds, ownSourceIds }: Monitor): number[] {
  return sourceIds.length ? [...sourceIds, ...ownSourceIds] : [];
}

/** What the matcher needs of the given monitors, or of all. */
export async function loadWatches(session: Session, ids?: number[]): Promise<Watch[]> {
  const monitors = await loadMonitors(session, ids);
  const all = session.db.selectFrom('monitor_filters').selectAll();
  const rows = await (ids ? all.where('monitor_id', 'in', ids) : all).execute();
  const filters = new Map(rows.map((row) => [row.monitor_id, row.model]));
  const topics = monitors.some(({ topic }) => topic) ? await loadTopics(session) : [];
  return monitors.map((monitor) => ({
    id: monitor.id,
    revision: monitor.revision,
    parties: partiesOf(monitor),
    sourceIds: scopeOf(monitor),
    topic: topics.find(({ id }) => id === monitor.topic),
    filter: monitor.filtering ? filters.get(monitor.id) : undefined,
  }));
}

/** The version of the watches, which cannot change before this transaction ends. */
export async function holdWatches(session: Session): Promise<number> {
  if (session.dialect === 'postgres')
    await sql`select pg_advisory_xact_lock_shared(${WATCHES_LOCK})`.execute(session.db);
  return state.version.run(session, WATCHES_STATE);
}

/** Waits for the batches that are being stored, so that each is either before this change or knows of it. */
export async function announceWatches(session: Session): Promise<void> {
  if (session.dialect === 'postgres') await sql`select pg_advisory_xact_lock(${WATCHES_LOCK})`.execute(session.db);
  await putState(session, WATCHES_STATE);
}
