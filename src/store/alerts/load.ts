import type { Alert, NewAlert } from '../../domain/alert.ts';
import { inChunks } from '../engine/bulk.ts';
import { withoutNulls } from '../engine/rows.ts';
import type { Session } from '../engine/session.ts';

type Content = Pick<NewAlert, 'reason' | 'document' | 'reach' | 'sources'>;

/** The alerts with these ids, in the same order. One that no longer exists is left out. */
export function loadAlerts({ db }: Session, ids: number[]): Promise<Alert[]> {
  return inChunks(ids, async (chunk) => {
    const rows = await db
      .selectFrom('alerts')
      .innerJoin('monitors', 'monitors.id', 'monitor_id')
      .leftJoin('users', 'users.id', 'assignee')
      .selectAll('alerts')
      .select(['monitors.name as monitor_name', 'users.name as assignee_name'])
      .where('alerts.id', 'in', chunk)
      .execute();
    const notes = await db.selectFrom('alert_notes').selectAll().where('alert_id', 'in', chunk).orderBy('id').execute();
    const alerts = rows.map(
      (row): Alert => ({
        id: row.id,
        monitorId: row.monitor_id,
        monitorName: row.monitor_name,
        kind: row.kind,
        severity: row.severity,
        level: row.level,
        raisedAt: row.raised_at,
        ...(JSON.parse(row.content) as Content),
        ...withoutNulls({
          story: row.story,
          acknowledged:
            row.acknowledged_at === null ? null : { by: row.acknowledged_by ?? '', at: row.acknowledged_at },
          assignee: row.assignee === null ? null : { id: row.assignee, name: row.assignee_name ?? '' },
        }),
        notes: notes
          .filter((note) => note.alert_id === row.id)
          .map(({ id, author, written_at, text }) => ({ id, by: author, at: written_at, text })),
      }),
    );
    const byId = new Map(alerts.map((alert) => [alert.id, alert]));
    return chunk.flatMap((id) => byId.get(id) ?? []);
  });
}
