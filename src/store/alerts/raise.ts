import type { Alert, NewAlert } from '../../domain/alert.ts';
import { postAlerts, type Raised } from '../channels/post.ts';
import type { Session } from '../engine/session.ts';
import { loadMonitors } from '../monitors/load.ts';

/** These run in the transaction that raises the alerts, and only if there are some. */
const AFTER_RAISING: ((session: Session, raised: Raised[]) => Promise<void>)[] = [postAlerts];

/** The one way that an alert comes to be. The caller has made sure that it is no repeat. */
export async function raiseAlerts(session: Session, given: NewAlert[]): Promise<Alert[]> {
  const ids = given.map(({ monitorId }) => monitorId);
  const monitors = new Map((await loadMonitors(session, ids)).map((monitor) => [monitor.id, monitor]));
  const raised: Raised[] = [];
  for (const each of given) {
    const { monitorId, kind, severity, level, story, ...content } = each;
    const monitor = monitors.get(monitorId);
    if (!monitor || monitor.muted) continue;
    const raisedAt = Date.now();
    const { id } = await session.db
      .insertInto('alerts')
      .values({
        monitor_id: monitorId,
        kind,
        severity,
        level,
        story,
        document_id: content.document?.id,
        content: JSON.stringify(content),
        raised_at: raisedAt,
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    raised.push({ monitor, alert: { ...each, id, monitorName: monitor.name, raisedAt, notes: [] } });
  }
  if (!raised.length) return [];
  for (const follow of AFTER_RAISING) await follow(session, raised);
  session.emit({ type: 'alerts', ids: raised.map(({ alert }) => alert.id) });
  return raised.map(({ alert }) => alert);
}
