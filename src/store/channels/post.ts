import { type Alert, isAtLeast } from '../../domain/alert.ts';
import type { Notice } from '../../domain/channel.ts';
import type { Monitor } from '../../domain/monitor.ts';
import { inChunks } from '../engine/bulk.ts';
import type { Session } from '../engine/session.ts';
import { type HeldChannel, holdChannels, schedule } from './hold.ts';

export interface Raised {
  alert: Alert;
  monitor: Monitor;
}

async function holdEnabled(session: Session, ids: number[]): Promise<HeldChannel[]> {
  return (await holdChannels(session, ids)).filter(({ settings }) => settings.enabled);
}

/** Whoever turns the crisis switch has asked for its summaries, however calm they are. */
function leavesInbox({ alert, monitor }: Raised): boolean {
  return alert.kind === 'summary' || isAtLeast(alert.severity, monitor.delivery.minSeverity);
}

/** Each is due at once. The sender, who knows the time zone, puts off what must wait. */
export async function postAlerts(session: Session, raised: Raised[]): Promise<void> {
  const leaving = raised.filter(leavesInbox);
  const ids = leaving.flatMap(({ monitor }) => monitor.channelIds);
  for (const { id } of await holdEnabled(session, ids)) {
    const rows = leaving
      .filter(({ monitor }) => monitor.channelIds.includes(id))
      .map(({ alert }) => ({ channel_id: id, alert_id: alert.id, queued_at: alert.raisedAt, due_at: alert.raisedAt }));
    await inChunks(rows, (chunk) => session.db.insertInto('deliveries').values(chunk).execute());
    await schedule(session, id);
  }
}

/** Queues a message for those of the channels that exist and are on. Returns the ids of its deliveries. */
export async function postNotice(session: Session, channelIds: number[], given: Notice): Promise<number[]> {
  const { db } = session;
  const { attachments = [], ...notice } = given;
  const now = Date.now();
  const ids: number[] = [];
  for (const channel of await holdEnabled(session, channelIds)) {
    const { id } = await db
      .insertInto('deliveries')
      .values({ channel_id: channel.id, notice: JSON.stringify(notice), queued_at: now, due_at: now })
      .returning('id')
      .executeTakeFirstOrThrow();
    for (const { name, type, bytes } of channel.settings.mail ? attachments : [])
      await db.insertInto('attachments').values({ delivery_id: id, name, type, bytes }).execute();
    await schedule(session, channel.id);
    ids.push(id);
  }
  return ids;
}

/** Has the sender look again at a monitor's waiting alerts, since its quiet hours or its digest may have changed. */
export async function replan(session: Session, monitorId: number): Promise<void> {
  const { db } = session;
  const waiting = await db
    .selectFrom('deliveries')
    .innerJoin('alerts', 'alerts.id', 'alert_id')
    .select('channel_id')
    .distinct()
    .where('sent_at', 'is', null)
    .where('monitor_id', '=', monitorId)
    .execute();
  const ids = waiting.map((row) => row.channel_id);
  for (const { id } of await holdChannels(session, ids)) {
    await db
      .updateTable('deliveries')
      .set({ due_at: Date.now() })
      .where('channel_id', '=', id)
      .where('sent_at', 'is', null)
      .execute();
    await schedule(session, id);
  }
}
