import { type NewSource, SOURCE_DEFAULTS, type Source } from '../domain/source.ts';
import type { Store } from '../store/index.ts';
import { keywordSource } from './connectors/keywords.ts';
import { linkTo, tidyAddress, urlKey } from './url.ts';

/** Adds those that are new. One bad address refuses them all, so that a user can mend the list and send it again. */
export function addSources(store: Store, given: NewSource[]): Promise<{ id: number; added: boolean }[]> {
  const tidied = given.map((source) => {
    const byKeywords = keywordSource(source);
    if (byKeywords) return byKeywords;
    const url = tidyAddress(source.url);
    return { ...source, url: url.href, key: urlKey(url) };
  });
  return store.sources.add(tidied);
}

/** Begins a run for each source that has none under way. */
export async function beginRuns(store: Store, sources: Source[]): Promise<void> {
  if (!sources.length) return;
  const rank = -Math.round(Date.now() / 1000);
  const plans = sources.map(async ({ id, url, via, options }) => ({
    sourceId: id,
    budget: options.maxPages ?? SOURCE_DEFAULTS.maxPages,
    ...(via
      ? await (await import('./connectors/seeds.ts')).connectorSeeds(store, { id, url, via, options }, rank)
      : { seeds: [linkTo(new URL(url), { depth: 0, rank })] }),
  }));
  await store.runs.begin(await Promise.all(plans));
}

export async function collectNow(store: Store, ids: number[]): Promise<void> {
  await beginRuns(store, await store.sources.list(ids));
}
