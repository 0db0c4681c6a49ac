import { createCourier } from '../crawl/fetch/fetcher.ts';
import { applyRetention } from '../crawl/retention.ts';
import type { Context } from './context.ts';

export async function expireOld({ store, signal }: Context): Promise<void> {
  await applyRetention(store, signal);
}

export async function pruneRecords({ store, signal }: Context): Promise<void> {
  let more = true;
  while (more && !signal.aborted) more = await store.retention.prune(Date.now());
}

export async function fetchImages({ store, client, settings, signal }: Context): Promise<void> {
  if (!(await store.images.due(1)).length) return;
  const { fetchWantedImages } = await import('../crawl/images/lead-image.ts');
  await fetchWantedImages(createCourier(store, client, settings), signal);
}
