import { createCourier } from '../../crawl/fetch/fetcher.ts';
import type { Selection } from '../../domain/selection.ts';
import type { Settings } from '../../domain/settings.ts';
import type { Sample, Topic, TopicChanges } from '../../domain/topic.ts';
import { createClient } from '../../net/client.ts';
import type { Workshop } from '../../pipeline/dictionary.ts';
import { learnFrom, refreshTopics, tryTopic } from '../../pipeline/topics.ts';
import type { Store } from '../../store/index.ts';
import { findTopic } from '../find.ts';
import { readTextFile } from '../read-file.ts';
import { printRow } from '../rows.ts';
import { withWorkshop } from '../with-workshop.ts';

const WORDS_SHOWN = 12;

interface Options extends Pick<TopicChanges, 'name' | 'keywords' | 'threshold' | 'refresh'> {
  url?: string[];
  document?: number[];
  file?: string[];
  encoding?: string;
}

function print({ id, name, method, threshold, keywords, vector }: Topic): void {
  const words = vector?.slice(0, WORDS_SHOWN).map(([term]) => term) ?? keywords;
  printRow(id, name, method, threshold, words.join(', '));
}

async function sampleIn({ pool }: Workshop, path: string, encoding?: string): Promise<Sample> {
  const text = readTextFile(path, encoding);
  if (!/^\s*</.test(text)) return { text };
  const page = { url: 'http://localhost/', fetchedAt: Date.now(), contentType: 'text/html; charset=utf-8' };
  return pool.run('readSample', { ...page, id: 0, body: Buffer.from(text) });
}

async function changesOf(store: Store, settings: Settings, options: Options): Promise<TopicChanges> {
  const { url = [], document = [], file = [], encoding, keywords, ...rest } = options;
  const changes = {
    ...rest,
    keywords: keywords?.flatMap((list) => list.split(/[,;，；、]/)).flatMap((word) => word.trim() || []),
  };
  if (!url.length && !document.length && !file.length) return changes;
  const client = createClient(settings);
  const learning = withWorkshop(store, async (workshop) =>
    learnFrom(workshop, createCourier(store, client, settings), [
      ...url.map((address) => ({ url: address })),
      ...document.map((documentId) => ({ documentId })),
      ...(await Promise.all(file.map((path) => sampleIn(workshop, path, encoding)))),
    ]),
  );
  return { ...changes, learnt: await learning.finally(() => client.close()) };
}

export async function add(store: Store, settings: Settings, options: Options & { name: string }): Promise<void> {
  print(await store.topics.add({ ...(await changesOf(store, settings, options)), name: options.name }));
}

export async function edit(store: Store, settings: Settings, which: string, options: Options): Promise<void> {
  const { id } = await findTopic(store, which);
  print(await store.topics.update(id, await changesOf(store, settings, options)));
}

export async function list(store: Store): Promise<void> {
  for (const topic of await store.topics.list()) print(topic);
}

export async function preview(store: Store, which: string, selection: Selection, limit: number): Promise<void> {
  const topic = await findTopic(store, which);
  const scored = await withWorkshop(store, (workshop) => tryTopic(workshop, topic, selection, limit));
  for (const { id, relevance, onTopic, title } of scored)
    printRow(id, relevance.toFixed(3), onTopic ? 'on' : 'off', title);
}

export async function refresh(store: Store, which: string): Promise<void> {
  const topic = await findTopic(store, which);
  await withWorkshop(store, (workshop) => refreshTopics(workshop, [topic]));
  print(await store.topics.get(topic.id));
}

export async function remove(store: Store, which: string): Promise<void> {
  await store.topics.remove((await findTopic(store, which)).id);
}
