import { sleep } from '../domain/async.ts';
import { MAX_FEED_BYTES } from '../domain/limits.ts';
import { Problem } from '../domain/problem.ts';
import type { RawPage } from '../domain/reading.ts';
import type { Settings } from '../domain/settings.ts';
import { inflate } from '../net/body.ts';
import { createClient, type HttpClient, type HttpResponse } from '../net/client.ts';
import { badUrl } from '../net/fetch-problem.ts';
import { disallowed, fetchRobots, parseRobots, type Robots } from '../net/robots.ts';

export interface Downloader {
  download(url: string): Promise<RawPage>;
  close(): Promise<void>;
}

async function robotsOf(client: HttpClient, origin: string): Promise<Robots> {
  const fetched = await fetchRobots(client, origin);
  if ('unreachable' in fetched) throw fetched.unreachable;
  return parseRobots(origin, fetched.text);
}

function pageOf({ status, headers, body, encoding, url }: HttpResponse): RawPage {
  if (status >= 300)
    throw new Problem('unavailable', { en: `The site answered with HTTP ${status}.`, zh: `网站返回 HTTP ${status}。` });
  const bytes = inflate(body, encoding, MAX_FEED_BYTES);
  return { bytes, url, contentType: headers['content-type'], fetchedAt: Date.now() };
}

/** Fetches pages one by one, without a store. Every request obeys robots.txt, and a host's pages keep the delay. */
export async function createDownloader({ allowNetwork, delay }: Settings, render?: boolean): Promise<Downloader> {
  const client = createClient({ allowNetwork });
  const renderer = render ? (await import('../net/browser.ts')).createRenderer(client) : undefined;
  const known = new Map<string, Promise<Robots>>();
  const answeredAt = new Map<string, number>();

  async function check(address: string): Promise<void> {
    const url = new URL(address);
    if (!known.has(url.origin)) known.set(url.origin, robotsOf(client, url.origin));
    if (!(await known.get(url.origin))?.allows(url.href)) throw disallowed(url);
  }

  return {
    async download(address) {
      const url = URL.parse(address);
      if (!url) throw badUrl();
      await check(address);
      const pause = Math.max(delay, (await known.get(url.origin))?.crawlDelayMs ?? 0);
      await sleep(Math.max(0, (answeredAt.get(url.hostname) ?? 0) + pause - Date.now()));
      const response =
        renderer?.render(address, { beforeRequest: check }) ??
        client.request(address, { maxBytes: MAX_FEED_BYTES, beforeRedirect: check });
      return pageOf(await response.finally(() => answeredAt.set(url.hostname, Date.now())));
    },
    async close() {
      await renderer?.close();
      await client.close();
    },
  };
}
