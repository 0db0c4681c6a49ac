import { sql } from 'kysely';
import type {
  ChannelSettings,
  Delivery,
  DeliveryFilter,
  DeliveryState,
  Notice,
  Outcome,
  Parcel,
} from '../../domain/channel.ts';
import type { Message } from '../../domain/problem.ts';
import type { Task } from '../../domain/task.ts';
import type { Zone } from '../../text/zone.ts';
import { inChunks } from '../engine/bulk.ts';
import { fromJson, toJson, withoutNulls } from '../engine/rows.ts';
import { read, type Session, write } from '../engine/session.ts';
import { complete } from '../tasks/enqueue.ts';
import { noteOutcome } from './health.ts';
import { holdChannels, schedule } from './hold.ts';
import { dueDeliveries, packParcel } from './parcel.ts';
import { postNotice } from './post.ts';
import { bookTurn } from './turns.ts';
import { catchingUp } from './waking.ts';

const CATCH_UP_POLL_MS = 1000;

export interface Taken {
  settings: ChannelSettings;
  parcel: Parcel;
}

/** The next message of a task's channel. If there is none to send yet, the task is put off or ended. */
async function take(session: Session, task: Task, zone: Zone, now: number): Promise<Taken | undefined> {
  const [channel] = await holdChannels(session, [task.ref]);
  const lease = session.db.selectFrom('tasks').select('id').where('id', '=', task.id).where('token', '=', task.token);
  if (!channel || !(await lease.executeTakeFirst())) return undefined;
  const { id, settings } = channel;
  const due = settings.enabled && channel.not_before <= now ? await dueDeliveries(session, id, zone, now) : [];
  if (due.length) {
    const turn = (await catchingUp(session, now)) ? now + CATCH_UP_POLL_MS : await bookTurn(session, settings, now);
    if (turn === now) return { settings, parcel: await packParcel(session, channel, due) };
    await session.db.updateTable('channels').set({ not_before: turn }).where('id', '=', id).execute();
  }
  await complete(session, [{ task }]);
  await schedule(session, id);
  return undefined;
}

/** A message that went is recorded even if its lease was lost meanwhile, so that it does not go again. */
async function finish(session: Session, task: Task, taken: Taken, outcome: Outcome, now: number): Promise<void> {
  const { db } = session;
  const { deliveryIds, bare } = taken.parcel;
  const [channel] = await holdChannels(session, [task.ref]);
  const held = (await complete(session, [{ task }])).length > 0;
  if (!channel || !(held || outcome.sent)) return;
  // If even the bare message is refused, the fault lies with the channel, and the content gets another chance.
  const goesBare = !outcome.sent && outcome.cause === (bare ? 'outage' : 'content');
  const row = outcome.sent
    ? { sent_at: now, ...(!bare && { error: toJson(outcome.remark) }) }
    : { bare: Number(goesBare), ...(!(bare && goesBare) && { error: toJson(outcome.message) }) };
  await inChunks(deliveryIds, async (chunk) => {
    if (outcome.sent) await db.deleteFrom('attachments').where('delivery_id', 'in', chunk).execute();
    const unsent = db.updateTable('deliveries').where('id', 'in', chunk).where('sent_at', 'is', null);
    return unsent.set({ ...row, attempts: sql`attempts + 1` }).execute();
  });
  const edited = JSON.stringify(channel.settings) !== JSON.stringify(taken.settings);
  if (outcome.sent || !(edited || (goesBare && !bare))) await noteOutcome(session, channel, outcome, now);
  await schedule(session, channel.id);
}

const STATE = sql<DeliveryState>`case when deliveries.sent_at is not null then 'sent'
  when coalesce(channels.error, deliveries.error) is not null then 'failing' else 'waiting' end`;

/** Newest first. */
async function list({ db }: Session, filter: DeliveryFilter, limit: number, beforeId?: number): Promise<Delivery[]> {
  const { channel, alert, state } = filter;
  let query = db
    .selectFrom('deliveries')
    .innerJoin('channels', 'channels.id', 'channel_id')
    .selectAll('deliveries')
    .select(['settings', 'not_before', 'channels.error as channel_error', STATE.as('state')]);
  if (channel) query = query.where('channel_id', '=', channel);
  if (alert?.length) query = query.where('alert_id', 'in', alert);
  if (state?.length) query = query.where(STATE, 'in', state);
  if (beforeId) query = query.where('deliveries.id', '<', beforeId);
  return (await query.orderBy('deliveries.id', 'desc').limit(limit).execute()).map((row) => {
    const { name, kind, enabled } = JSON.parse(row.settings) as ChannelSettings;
    const sent = row.state === 'sent';
    return withoutNulls({
      id: row.id,
      channelId: row.channel_id,
      channelName: name,
      channelKind: kind,
      alertId: row.alert_id,
      title: fromJson<Notice>(row.notice)?.title,
      state: row.state,
      attempts: row.attempts,
      queuedAt: row.queued_at,
      nextAt: sent || !enabled ? null : Math.max(row.due_at, row.not_before),
      sentAt: row.sent_at,
      error: fromJson<Message>(sent ? row.error : (row.channel_error ?? row.error)),
    });
  });
}

export const deliveries = {
  list: read(list),
  post: write(postNotice),
  take: write(take),
  finish: write(finish),
  stayAwake: write(catchingUp),
};
