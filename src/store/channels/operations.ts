import { sql } from 'kysely';
import {
  type Channel,
  type ChannelChanges,
  type ChannelSettings,
  endpointOf,
  type NewChannel,
  type Outcome,
} from '../../domain/channel.ts';
import type { Message } from '../../domain/problem.ts';
import { fromJson, withoutNulls } from '../engine/rows.ts';
import { read, type Session, write } from '../engine/session.ts';
import { noteOutcome } from './health.ts';
import { holdChannel, noChannel, schedule } from './hold.ts';
import { blank, changeChannel } from './settings.ts';
import { bookTurn } from './turns.ts';

const WAITING = sql<number>`(select count(*) from deliveries where channel_id = channels.id and deliveries.sent_at is null)`;

/** All channels, or one, without their secrets. */
async function list({ db }: Session, id?: number): Promise<Channel[]> {
  const all = db
    .selectFrom('channels')
    .leftJoin('tasks', (join) => join.onRef('ref', '=', 'channels.id').on('queue', '=', 'deliver'))
    .selectAll('channels')
    .select(['due_at', WAITING.as('waiting')])
    .orderBy('channels.id');
  return (await (id === undefined ? all : all.where('channels.id', '=', id)).execute()).map((row) => {
    const settings: ChannelSettings = JSON.parse(row.settings);
    const { kind, name, language, enabled, chatId, mail, secret } = settings;
    const tried = row.sent_at ? 'working' : 'untried';
    const health = withoutNulls({
      state: enabled ? (row.error ? 'failing' : tried) : 'off',
      waiting: row.waiting,
      sentAt: row.sent_at,
      failingSince: row.failing_since,
      error: fromJson<Message>(row.error),
      nextAt: row.due_at,
    } as const);
    const { host } = endpointOf(settings);
    return { id: row.id, kind, name, language, enabled, chatId, mail, host, hasSecret: Boolean(secret), health };
  });
}

async function get(session: Session, id: number): Promise<Channel> {
  const [channel] = await list(session, id);
  if (!channel) throw noChannel();
  return channel;
}

/** Tries what is due now, rather than when the back-off ends. */
async function retry(session: Session, id: number): Promise<Channel> {
  await session.db.updateTable('channels').set({ not_before: 0, failures: 0 }).where('id', '=', id).execute();
  await schedule(session, id);
  return get(session, id);
}

export const channels = {
  list: read(list),
  get: read(get),
  retry: write(retry),

  add: write(async (session, given: NewChannel): Promise<Channel> => {
    const settings = JSON.stringify(changeChannel(blank(given.kind), given));
    const { id } = await session.db
      .insertInto('channels')
      .values({ settings })
      .returning('id')
      .executeTakeFirstOrThrow();
    session.emit({ type: 'channels', ids: [id] });
    return get(session, id);
  }),

  update: write(async (session, id: number, changes: ChannelChanges): Promise<Channel> => {
    const settings = JSON.stringify(changeChannel((await holdChannel(session, id)).settings, changes));
    await session.db.updateTable('channels').set({ settings }).where('id', '=', id).execute();
    return retry(session, id);
  }),

  /** Its deliveries go with it, and the alerts stay in the inbox. */
  remove: write(async (session, id: number): Promise<void> => {
    await holdChannel(session, id);
    await session.db.deleteFrom('tasks').where('queue', '=', 'deliver').where('ref', '=', id).execute();
    await session.db.deleteFrom('channels').where('id', '=', id).execute();
    session.emit({ type: 'channels', ids: [id] });
  }),

  /** A test counts against the rate limit too. It may go if `turn` is `now`. */
  beginTest: write(async (session, id: number, now: number): Promise<{ settings: ChannelSettings; turn: number }> => {
    const { settings } = await holdChannel(session, id);
    return { settings, turn: await bookTurn(session, settings, now) };
  }),

  /** After a test that went well, whatever was waiting follows at once. One that failed starts no back-off. */
  endTest: write(async (session, id: number, outcome: Outcome): Promise<void> => {
    const [channel, now] = [await holdChannel(session, id), Date.now()];
    await noteOutcome(session, channel, outcome, now);
    if (!outcome.sent) {
      const not_before = Math.max(channel.not_before, now + (outcome.waitMs ?? 0));
      await session.db.updateTable('channels').set({ not_before }).where('id', '=', id).execute();
    }
    await schedule(session, id);
  }),
};
