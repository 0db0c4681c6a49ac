import type { NewSource, Source, SourceChanges } from '../domain/source.ts';
import type { Store } from '../store/index.ts';
import type { KeyedSource } from '../store/sources/operations.ts';
import { keywordSource } from './connectors/keywords.ts';
import { beginRuns } from './runs.ts';
import { nextLookAt } from './schedule.ts';
import { tidyAddress, urlKey } from './url.ts';

/** Throws unless the source has an address or keywords. */
export function keyedSource(source: NewSource): KeyedSource {
  const byKeywords = keywordSource(source);
  if (byKeywords) return byKeywords;
  const url = tidyAddress(source.url);
  return { ...source, url: url.href, key: urlKey(url) };
}

/** Adds those that are new. One bad address refuses them all, so that a user can mend the list and send it again. */
export function addSources(store: Store, given: NewSource[]): Promise<{ id: number; added: boolean }[]> {
  return store.sources.add(given.map(keyedSource));
}

/** Edits sources, all or none. A new schedule holds at once. */
export function editSources(
  store: Store,
  edits: { source: Source; changes: SourceChanges }[],
  timezone: string,
): Promise<Source[]> {
  const planned = edits.map(({ source, changes }) => {
    const { options = source.options } = changes;
    const isSame = options.cron === source.options.cron && options.intervalMinutes === source.options.intervalMinutes;
    const nextRunAt = isSame || !source.lastRun ? undefined : nextLookAt({ options }, Date.now(), timezone);
    return { id: source.id, changes: { ...changes, nextRunAt } };
  });
  return store.sources.updateMany(planned);
}

export async function collectNow(store: Store, ids: number[]): Promise<void> {
  await beginRuns(store, await store.sources.list(ids), { asked: true });
}
