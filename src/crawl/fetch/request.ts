import type { FetchResult, Target } from '../../domain/frontier.ts';
import { MAX_FEED_BYTES } from '../../domain/limits.ts';
import { pack } from '../../net/body.ts';
import type { Renderer } from '../../net/browser.ts';
import type { HttpClient, HttpResponse } from '../../net/client.ts';
import type { Store } from '../../store/index.ts';
import { digestOf } from '../prepare.ts';
import type { Pacer } from './pace.ts';
import { checkStatus } from './retry.ts';
import type { RobotsCheck } from './robots.ts';

/** What every polite request goes through. */
export interface Courier {
  store: Store;
  client: HttpClient;
  /** Starts no browser until it is used. */
  renderer: Renderer;
  pacer: Pacer;
  checkRobots: RobotsCheck;
}

const NOT_A_PAGE = /^\s*(image|audio|video|font)\/|^\s*application\/(pdf|zip|msword|vnd\.(ms|openxml))/i;

export function resultOf(target: Target, { url, status, headers, body, encoding }: HttpResponse): FetchResult {
  if (status === 304) return { type: 'unchanged' };
  checkStatus(url, { status, headers });
  const contentType = headers['content-type'];
  if (NOT_A_PAGE.test(contentType ?? '')) {
    const error = { en: `This is not a web page but ${contentType}.`, zh: `这不是网页，而是 ${contentType}。` };
    return { type: 'drop', reason: 'unreadable', error };
  }
  const digest = digestOf(body);
  if (digest === target.digest) return { type: 'unchanged' };
  const page = { url, fetchedAt: Date.now(), contentType, ...pack(body, encoding) };
  return { type: 'page', page, digest, etag: headers.etag, lastModified: headers['last-modified'] };
}

/** Fetches an address that robots.txt allows. Each redirect is checked and paced like an address of its own. */
export async function requestTarget(
  { client, pacer, checkRobots }: Courier,
  target: Target,
  signal: AbortSignal,
): Promise<FetchResult> {
  const headers: Record<string, string> = {};
  if (target.etag) headers['if-none-match'] = target.etag;
  if (target.lastModified) headers['if-modified-since'] = target.lastModified;
  let host = new URL(target.url).hostname;

  async function beforeRedirect(location: string): Promise<void> {
    pacer.answered(host);
    const url = new URL(location);
    host = url.hostname;
    await checkRobots(url, signal);
    await pacer.turn(host, signal);
  }

  await pacer.turn(host, signal);
  try {
    return resultOf(
      target,
      await client.request(target.url, { headers, maxBytes: MAX_FEED_BYTES, signal, beforeRedirect }),
    );
  } finally {
    pacer.answered(host);
  }
}
