import { isIP } from 'node:net';
import { getDomain } from 'tldts';
import { Problem } from '../domain/problem.ts';
import { KEPT_THINGS, type Retention } from '../domain/retention.ts';
import type { Store } from '../store/index.ts';
import { parseUrl, siteOf } from './url.ts';

/** Removes all that is past its age, a slice at a time, and says how much that was. */
export async function applyRetention(store: Store, signal: AbortSignal): Promise<Required<Retention>> {
  const removed = { pages: 0, images: 0, documents: 0 };
  while (!signal.aborted) {
    const slice = await store.retention.expire();
    if (KEPT_THINGS.every((thing) => !slice[thing])) break;
    for (const thing of KEPT_THINGS) removed[thing] += slice[thing];
  }
  return removed;
}

/** The site that someone means to erase. `com.cn` is no site, and an article's address may be a slip. */
export function siteToErase(typed: string): string {
  const text = typed.trim();
  const url = parseUrl(/^https?:\/\//i.test(text) ? text : `https://${text}`);
  if (url?.pathname === '/' && !url.search) {
    const site = siteOf(url).replace(/\.$/, '');
    if (getDomain(site, { allowPrivateDomains: true }) || isIP(site) || site === 'localhost') return site;
  }
  throw new Problem('invalid', {
    en: `"${text.slice(0, 100)}" is not a site: give a host name alone, such as example.com.`,
    zh: `“${text.slice(0, 100)}”不是站点：请只输入主机名，如 example.com。`,
  });
}
