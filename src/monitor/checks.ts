import type { Store } from '../store/index.ts';

/** A source that answers, but has gone quiet for far longer than it usually does, is as broken as one that does not. */
export async function checkSources(store: Store): Promise<void> {
  const broken = (await store.sources.list()).filter(({ health }) => ['failing', 'quiet'].includes(health.state));
  if (broken.length) await store.rules.failing(broken.map(({ id }) => id));
}

/** The measuring is a read, so that the store's writer waits for none of it. */
export async function checkSurges(store: Store, timezone: string, now = Date.now()): Promise<void> {
  const look = await store.rules.findSurges(timezone, now);
  if (look) await store.rules.raiseSurges(look);
}
