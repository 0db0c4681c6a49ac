import type { PreparedDocument, UnservedEntry } from '../domain/frontier.ts';
import { TOPICS_STATE } from '../domain/topic.ts';
import type { Store } from '../store/index.ts';
import type { Context } from './context.ts';
import { followWords } from './dictionary.ts';
import { followState } from './shared.ts';
import type { Focusing } from './work/focus.ts';

export function followFocusing(store: Store): () => Promise<Focusing> {
  const topics = followState(store, TOPICS_STATE, () => store.topics.list());
  const words = followWords(store);
  return async () => ({ topics: await topics(), words: await words() });
}

/** The document that each entry stands for, unless it is off its source's topic. */
export async function readUnserved(
  { store, pool, settings }: Context,
  entries: UnservedEntry[],
): Promise<(PreparedDocument | undefined)[]> {
  const sources = await store.sources.list([...new Set(entries.map(({ sourceId }) => sourceId))]);
  const focusOf = new Map(sources.map(({ id, options }) => [id, options.focus]));
  const given = entries.map((entry) => ({ ...entry, focus: focusOf.get(entry.sourceId) }));
  const focusing = given.some(({ focus }) => focus) ? await followFocusing(store)() : undefined;
  return pool.run('readEntries', given, settings.timezone, focusing);
}
