import type { SelectQueryBuilder } from 'kysely';
import type { Alert, AlertFilter, Severity } from '../../domain/alert.ts';
import { notFound } from '../../domain/problem.ts';
import { inChunks } from '../engine/bulk.ts';
import { read, type Session, write } from '../engine/session.ts';
import type { Tables } from '../schema/tables.ts';
import { loadAlerts } from './load.ts';
import { raiseAlerts } from './raise.ts';

export interface Handling {
  acknowledged?: boolean;
  /** A user's id, or null for nobody. */
  assignee?: number | null;
}

function chosen({ db }: Session, filter: AlertFilter): SelectQueryBuilder<Tables, 'alerts', object> {
  const { monitor, kind, severity, story, acknowledged, assignee, from, to } = filter;
  let query = db.selectFrom('alerts');
  if (monitor?.length) query = query.where('monitor_id', 'in', monitor);
  if (kind?.length) query = query.where('kind', 'in', kind);
  if (severity?.length) query = query.where('severity', 'in', severity);
  if (story !== undefined) query = query.where('story', '=', story);
  if (acknowledged !== undefined) query = query.where('acknowledged_at', acknowledged ? 'is not' : 'is', null);
  if (assignee !== undefined) query = query.where('assignee', '=', assignee);
  if (from !== undefined) query = query.where('raised_at', '>=', from);
  if (to !== undefined) query = query.where('raised_at', '<', to);
  return query;
}

async function get(session: Session, id: number): Promise<Alert> {
  const [alert] = await loadAlerts(session, [id]);
  if (!alert) throw notFound({ en: 'alert', zh: '预警' });
  return alert;
}

/** The first to acknowledge an alert stays on record. */
async function handle({ db, emit }: Session, ids: number[], handling: Handling, by: string): Promise<void> {
  const { acknowledged, assignee } = handling;
  if (assignee && !(await db.selectFrom('users').select('id').where('id', '=', assignee).executeTakeFirst()))
    throw notFound({ en: 'user', zh: '用户' });
  await inChunks(ids, async (chunk) => {
    const these = db.updateTable('alerts').where('id', 'in', chunk);
    if (assignee !== undefined) await these.set({ assignee }).execute();
    if (acknowledged === false) await these.set({ acknowledged_at: null, acknowledged_by: null }).execute();
    if (acknowledged)
      await these
        .where('acknowledged_at', 'is', null)
        .set({ acknowledged_at: Date.now(), acknowledged_by: by })
        .execute();
    return [];
  });
  emit({ type: 'alerts', ids });
}

export const alerts = {
  raise: write(raiseAlerts),
  get: read(get),
  load: read(loadAlerts),

  /** Newest first, from just before the id `before`. */
  list: read(async (session, filter: AlertFilter, limit: number, before?: number): Promise<Alert[]> => {
    const rows = await chosen(session, filter)
      .select('id')
      .where('id', '<', before ?? Number.MAX_SAFE_INTEGER)
      .orderBy('id', 'desc')
      .limit(limit)
      .execute();
    return loadAlerts(
      session,
      rows.map(({ id }) => id),
    );
  }),

  count: read(async (session, filter: AlertFilter): Promise<Record<Severity, number>> => {
    const rows = await chosen(session, filter)
      .select(({ fn }) => ['severity', fn.countAll<number>().as('count')])
      .groupBy('severity')
      .execute();
    return { info: 0, warning: 0, critical: 0, ...Object.fromEntries(rows.map((row) => [row.severity, row.count])) };
  }),

  handle: write(handle),

  /** Acknowledges all that the filter takes, up to the newest that the user has seen. Returns how many. */
  acknowledgeAll: write(async (session, filter: AlertFilter, upTo: number, by: string): Promise<number> => {
    const open = chosen(session, { ...filter, acknowledged: false }).where('id', '<=', upTo);
    const ids = (await open.select('id').execute()).map(({ id }) => id);
    await handle(session, ids, { acknowledged: true }, by);
    return ids.length;
  }),

  addNote: write(async (session, id: number, text: string, by: string): Promise<Alert> => {
    await get(session, id);
    await session.db
      .insertInto('alert_notes')
      .values({ alert_id: id, author: by, written_at: Date.now(), text })
      .execute();
    session.emit({ type: 'alerts', ids: [id] });
    return get(session, id);
  }),
};
