import type { FilterReport, Monitor, MonitorSettings } from '../../domain/monitor.ts';
import { notFound } from '../../domain/problem.ts';
import { inChunks } from '../engine/bulk.ts';
import { fromJson, locked, withoutNulls } from '../engine/rows.ts';
import type { Session } from '../engine/session.ts';

/** The monitors with the given ids, or all. */
export async function loadMonitors({ db }: Session, ids?: number[]): Promise<Monitor[]> {
  const all = db
    .selectFrom('monitors')
    .leftJoin('jobs', (join) => join.onRef('jobs.id', '=', 'fill_job').on('status', '=', 'running'))
    .leftJoin('monitor_sources', 'monitor_id', 'monitors.id')
    .selectAll('monitors')
    .select(['jobs.id as running_job', 'source_id'])
    .orderBy('monitors.id')
    .orderBy('source_id');
  const rows = await (ids
    ? inChunks([...new Set(ids)], (chunk) => all.where('monitors.id', 'in', chunk).execute())
    : all.execute());
  const byId = new Map<number, Monitor>();
  for (const row of rows) {
    const monitor: Monitor = byId.get(row.id) ?? {
      id: row.id,
      ...(JSON.parse(row.settings) as MonitorSettings),
      createdAt: row.created_at,
      revision: row.revision,
      ownSourceIds: [],
      feed: row.feed_digest !== null,
      ...withoutNulls({ fillJob: row.running_job, filter: fromJson<FilterReport>(row.filter_report) }),
    };
    if (row.source_id !== null) monitor.ownSourceIds.push(row.source_id);
    byId.set(row.id, monitor);
  }
  return [...byId.values()];
}

export async function getMonitor(session: Session, id: number): Promise<Monitor> {
  const [monitor] = await loadMonitors(session, [id]);
  if (!monitor) throw notFound({ en: 'monitor', zh: '监测方案' });
  return monitor;
}

/** No other transaction can change these monitors, or decide on their alerts, until this one ends. */
export async function holdMonitors(session: Session, ids: number[]): Promise<Monitor[]> {
  const sorted = [...new Set(ids)].sort((a, b) => a - b);
  await inChunks(sorted, (chunk) =>
    locked(session, session.db.selectFrom('monitors').select('id').where('id', 'in', chunk).orderBy('id')).execute(),
  );
  return loadMonitors(session, sorted);
}

export async function holdMonitor(session: Session, id: number): Promise<Monitor> {
  const [monitor] = await holdMonitors(session, [id]);
  return monitor ?? getMonitor(session, id);
}
