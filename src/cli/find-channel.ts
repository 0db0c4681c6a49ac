import { nameKey } from '../domain/account.ts';
import type { Channel } from '../domain/channel.ts';
import { notFound } from '../domain/problem.ts';
import type { Store } from '../store/index.ts';
import { WrongCall } from './terminal.ts';

/** By id, or else by name. */
export async function findChannel(store: Store, which: string): Promise<Channel> {
  const all = await store.channels.list();
  const byId = all.find(({ id }) => String(id) === which);
  const [channel, another] = byId ? [byId] : all.filter(({ name }) => nameKey(name) === nameKey(which));
  if (!channel) throw notFound({ en: `channel: ${which}`, zh: `通知渠道：${which}` });
  if (!another) return channel;
  throw new WrongCall({
    en: `Several channels are named ${which}: give an id.`,
    zh: `有多个渠道名为“${which}”，请改用编号。`,
  });
}
