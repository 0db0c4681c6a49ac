import { createHash } from 'node:crypto';
import type { ChannelKind, ChannelSettings } from '../../domain/channel.ts';
import type { Session } from '../engine/session.ts';

/** Messages in a span of milliseconds. */
type Limit = [count: number, spanMs: number];

/** The services' own limits. Mail servers publish none, but take a flood for spam. */
const LIMITS: Record<ChannelKind, Limit[]> = {
  email: [[20, 60_000]],
  dingtalk: [[20, 60_000]],
  wecom: [[20, 60_000]],
  feishu: [
    [5, 1000],
    [100, 60_000],
  ],
  slack: [[1, 1000]],
  telegram: [
    [1, 1000],
    [20, 60_000],
  ],
  webhook: [[10, 1000]],
};

/** A service counts arrivals, and one message may travel longer than the next. */
const MARGIN = 1.2;

function destinationOf({ kind, url, secret, chatId, mail }: ChannelSettings): string {
  const parts = [url, kind === 'telegram' && [secret, chatId], mail?.host, mail?.user];
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex');
}

/** Books a message for `now`, and returns that; or books nothing, and returns when there will be room. */
export async function bookTurn({ db }: Session, settings: ChannelSettings, now: number): Promise<number> {
  const destination = destinationOf(settings);
  const row = await db
    .insertInto('channel_turns')
    .values({ destination, times: '[]' })
    .onConflict((conflict) => conflict.column('destination').doUpdateSet({ destination }))
    .returning('times')
    .executeTakeFirstOrThrow();
  // A clock that was set back must not silence a channel.
  const times = (JSON.parse(row.times) as number[]).filter((time) => time < now + 60_000);
  const limits = LIMITS[settings.kind];
  const free = Math.max(now, ...limits.map(([count, spanMs]) => (times.at(-count) ?? 0) + spanMs * MARGIN));
  if (free > now) return free;
  const latest = [...times, now].slice(-Math.max(...limits.map(([count]) => count)));
  await db
    .updateTable('channel_turns')
    .set({ times: JSON.stringify(latest) })
    .where('destination', '=', destination)
    .execute();
  return now;
}
