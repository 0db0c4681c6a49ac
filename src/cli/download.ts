import { MAX_FEED_BYTES } from '../domain/limits.ts';
import { Problem } from '../domain/problem.ts';
import type { RawPage } from '../domain/reading.ts';
import type { Settings } from '../domain/settings.ts';
import { inflate } from '../net/body.ts';
import { createClient, type HttpClient } from '../net/client.ts';
import { badUrl } from '../net/fetch-problem.ts';
import { disallowed, fetchRobots, parseRobots } from '../net/robots.ts';

async function checkRobots(client: HttpClient, address: string): Promise<void> {
  const url = URL.parse(address);
  if (!url) throw badUrl();
  const fetched = await fetchRobots(client, url.origin);
  if ('unreachable' in fetched) throw fetched.unreachable;
  if (!parseRobots(url.origin, fetched.text).allows(url.href)) throw disallowed(url);
}

/** Fetches one page that robots.txt allows, without a store. */
export async function download(url: string, { allowNetwork }: Settings, render?: boolean): Promise<RawPage> {
  const client = createClient({ allowNetwork });
  const renderer = render ? (await import('../net/browser.ts')).createRenderer(client) : undefined;
  const check = (address: string): Promise<void> => checkRobots(client, address);
  try {
    await check(url);
    const response = await (renderer?.render(url) ??
      client.request(url, { maxBytes: MAX_FEED_BYTES, beforeRedirect: check }));
    const { status, headers, body, encoding, url: finalUrl } = response;
    if (status >= 300) {
      throw new Problem('unavailable', {
        en: `The site answered with HTTP ${status}.`,
        zh: `网站返回 HTTP ${status}。`,
      });
    }
    const bytes = inflate(body, encoding, MAX_FEED_BYTES);
    return { bytes, url: finalUrl, contentType: headers['content-type'], fetchedAt: Date.now() };
  } finally {
    await renderer?.close();
    await client.close();
  }
}
