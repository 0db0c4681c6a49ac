import { nameKey } from '../domain/account.ts';
import type { Channel } from '../domain/channel.ts';
import type { Monitor } from '../domain/monitor.ts';
import { type Message, notFound } from '../domain/problem.ts';
import type { Topic } from '../domain/topic.ts';
import type { Store } from '../store/index.ts';
import { WrongCall } from './terminal.ts';

/** The one that a user has given by name or id. A name such as 360 outranks an id. */
function find<Item extends { id: number; name: string }>(all: Item[], which: string, { en, zh }: Message): Item {
  const named = all.filter(({ name }) => nameKey(name) === nameKey(which));
  const found = named.length === 1 ? named[0] : all.find(({ id }) => String(id) === which);
  if (found) return found;
  if (!named.length) throw notFound({ en: `${en}: ${which}`, zh: `${zh}：${which}` });
  throw new WrongCall({
    en: `Several ${en}s are named ${which}: give an id.`,
    zh: `有多个${zh}名为“${which}”，请改用编号。`,
  });
}

export async function findMonitor(store: Store, which: string): Promise<Monitor> {
  return find(await store.monitors.list(), which, { en: 'monitor', zh: '监测方案' });
}

export async function findChannel(store: Store, which: string): Promise<Channel> {
  return find(await store.channels.list(), which, { en: 'channel', zh: '通知渠道' });
}

export async function findChannelIds(store: Store, names: string[]): Promise<number[]> {
  return (await Promise.all(names.map((which) => findChannel(store, which)))).map(({ id }) => id);
}

export async function findTopic(store: Store, which: string): Promise<Topic> {
  return find(await store.topics.list(), which, { en: 'topic', zh: '主题' });
}
