import type { Selectable } from 'kysely';
import type { ChannelSettings } from '../../domain/channel.ts';
import { notFound, type Problem } from '../../domain/problem.ts';
import { PRIORITY } from '../../domain/task.ts';
import { inChunks } from '../engine/bulk.ts';
import { locked } from '../engine/rows.ts';
import type { Session } from '../engine/session.ts';
import type { Tables } from '../schema/tables.ts';
import { enqueue } from '../tasks/enqueue.ts';

export type HeldChannel = Omit<Selectable<Tables['channels']>, 'settings'> & { settings: ChannelSettings };

export const noChannel = (): Problem => notFound({ en: 'channel', zh: '通知渠道' });

/** Whoever changes a channel's deliveries holds it first, so that each sees what the one before has done. */
export async function holdChannels(session: Session, ids: number[]): Promise<HeldChannel[]> {
  const sorted = [...new Set(ids)].sort((a, b) => a - b);
  const rows = await inChunks(sorted, (chunk) =>
    locked(session, session.db.selectFrom('channels').selectAll().where('id', 'in', chunk).orderBy('id')).execute(),
  );
  return rows.map((row) => ({ ...row, settings: JSON.parse(row.settings) }));
}

export async function holdChannel(session: Session, id: number): Promise<HeldChannel> {
  const [channel] = await holdChannels(session, [id]);
  if (!channel) throw noChannel();
  return channel;
}

/**
 * A channel has one task, which is due with its first delivery. So it has one sender at a time, and whatever has piled
 * up goes together. A task that is being worked on is left alone, since its worker schedules again when it has done.
 */
export async function schedule(session: Session, id: number): Promise<void> {
  const { db, emit } = session;
  const { settings, not_before } = await holdChannel(session, id);
  emit({ type: 'channels', ids: [id] });
  const own = db.selectFrom('tasks').select(['id', 'worker']).where('queue', '=', 'deliver').where('ref', '=', id);
  const task = await locked(session, own).executeTakeFirst();
  if (task?.worker) return;
  const first = await db
    .selectFrom('deliveries')
    .select('due_at')
    .where('channel_id', '=', id)
    .where('sent_at', 'is', null)
    .orderBy('due_at')
    .limit(1)
    .executeTakeFirst();
  if (first && settings.enabled)
    await enqueue(session, 'deliver', [id], PRIORITY.fresh, Math.max(first.due_at, not_before));
  else if (task) await db.deleteFrom('tasks').where('id', '=', task.id).execute();
}
