import { createHash } from 'node:crypto';
import { SEVERITIES, type Severity } from '../../domain/alert.ts';
import type { Notice, Parcel } from '../../domain/channel.ts';
import type { Zone } from '../../text/zone.ts';
import { loadAlerts } from '../alerts/load.ts';
import { updateMany } from '../engine/bulk.ts';
import type { Session } from '../engine/session.ts';
import { loadMonitors } from '../monitors/load.ts';
import type { HeldChannel } from './hold.ts';
import { leavesAt } from './timing.ts';

/** A message to people counts all of its alerts, and lists no more than this. */
const MAX_LISTED = 200;

/** A program wants each alert whole, and web frameworks refuse a body over 100 KB or so. */
const MAX_PER_WEBHOOK = 30;

export interface Due {
  id: number;
  alertId: number | null;
  monitorId: number | null;
  severity: Severity | null;
  notice: string | null;
  queuedAt: number;
  bare: number;
}

/** What may leave now, oldest first. What must wait for a digest or the end of quiet hours is put off until then. */
export async function dueDeliveries(session: Session, channelId: number, zone: Zone, now: number): Promise<Due[]> {
  const rows: Due[] = await session.db
    .selectFrom('deliveries')
    .leftJoin('alerts', 'alerts.id', 'alert_id')
    .select(['deliveries.id', 'alert_id as alertId', 'monitor_id as monitorId', 'severity', 'notice', 'bare'])
    .select('queued_at as queuedAt')
    .where('channel_id', '=', channelId)
    .where('sent_at', 'is', null)
    .where('due_at', '<=', now)
    .orderBy('deliveries.id')
    .execute();
  const ids = rows.flatMap(({ monitorId }) => monitorId ?? []);
  const monitors = new Map((await loadMonitors(session, ids)).map((monitor) => [monitor.id, monitor]));
  const due: Due[] = [];
  const later: { id: number; due_at: number }[] = [];
  for (const row of rows) {
    const { id, severity, queuedAt } = row;
    const monitor = monitors.get(row.monitorId ?? 0);
    const at = monitor && severity ? leavesAt(monitor, { severity, raisedAt: queuedAt }, zone, now) : now;
    if (at > now) later.push({ id, due_at: at });
    else due.push(row);
  }
  await updateMany(session, 'deliveries', 'id', later);
  return due;
}

async function loadNotice({ db }: Session, { id, notice }: Due): Promise<Notice | undefined> {
  if (!notice) return undefined;
  const files = db.selectFrom('attachments').select(['name', 'type', 'bytes']).where('delivery_id', '=', id);
  return { ...JSON.parse(notice), attachments: await files.orderBy('id').execute() };
}

const gravity = ({ severity }: Due): number => SEVERITIES.indexOf(severity ?? 'info');

/** All alerts that are due go together, and before any notice. A notice goes alone. */
export async function packParcel(session: Session, { settings }: HeldChannel, due: Due[]): Promise<Parcel> {
  const alerts = due.filter(({ alertId }) => alertId);
  // What was refused goes by itself, so that it takes no other alert's text with it.
  const alike = alerts.filter(({ bare }) => bare === alerts[0]?.bare);
  const rows = alike.length
    ? alike.slice(0, settings.kind === 'webhook' ? MAX_PER_WEBHOOK : undefined)
    : due.slice(0, 1);
  const first = rows[0] as Due;
  const deliveryIds = rows.map(({ id }) => id);
  const counts = { info: 0, warning: 0, critical: 0 };
  for (const { severity } of rows) if (severity) counts[severity]++;
  const listed = rows.sort((a, b) => gravity(b) - gravity(a) || b.id - a.id).slice(0, MAX_LISTED);
  return {
    key: createHash('sha256').update(`${first.queuedAt} ${deliveryIds}`).digest('hex').slice(0, 32),
    deliveryIds,
    alerts: await loadAlerts(
      session,
      listed.flatMap(({ alertId }) => alertId ?? []),
    ),
    counts,
    since: first.queuedAt,
    notice: await loadNotice(session, first),
    bare: first.bare === 1,
  };
}
