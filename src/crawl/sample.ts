import type { ArchivedPage } from '../domain/frontier.ts';
import { Problem } from '../domain/problem.ts';
import { renderTarget } from './fetch/render.ts';
import { type Courier, requestTarget } from './fetch/request.ts';
import { tidyAddress } from './url.ts';

/** Fetches one page now, as politely as a crawl does, and archives it for a day. */
export async function fetchSample(
  courier: Courier,
  address: string,
  render: boolean | undefined,
  signal: AbortSignal,
): Promise<ArchivedPage> {
  const url = tidyAddress(address);
  await courier.checkRobots(url, signal);
  const target = { id: 0, url: url.href, sourceId: 0, seed: false, attempts: 0 };
  const result = await (render ? renderTarget : requestTarget)(courier, target, signal);
  if (result.type !== 'page') {
    const nothing = { en: `${url.host} sent no page.`, zh: `${url.host} 没有返回网页。` };
    throw new Problem('unreadable', 'error' in result ? result.error : nothing);
  }
  const { store } = courier;
  const robots = await store.robots.get(new URL(result.page.url).origin);
  return { ...result.page, id: await store.pages.keepSample(result.page), robots: robots?.text };
}
