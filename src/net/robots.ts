import robotsParser from 'robots-parser';
import { MAX_PAGE_BYTES } from '../domain/limits.ts';
import { Problem } from '../domain/problem.ts';
import { inflate } from './body.ts';
import type { HttpClient } from './client.ts';
import { FetchProblem } from './fetch-problem.ts';
import { parseWebUrl } from './redirect.ts';
import { retryAfterMs } from './retry-after.ts';
import { PRODUCT_TOKEN } from './user-agent.ts';

/** RFC 9309, 2.5 asks for at least 500 KiB. */
const MAX_ROBOTS_BYTES = 512 * 1024;

export interface Robots {
  /** Whether an address on this file's site may be crawled. */
  allows(url: string): boolean;
  crawlDelayMs?: number;
  sitemaps: string[];
}

/** A file's text, which is empty if the site has none; or why nothing on the site may be crawled for now. */
export type RobotsFetch = { text: string } | { unreachable: Problem; retryAfterMs?: number };

/** Keeps whole lines within the limit. Other bytes than ASCII are percent-encoded, as paths in any encoding are. */
function textOf(bytes: Uint8Array): string {
  const text = Buffer.from(bytes.subarray(0, MAX_ROBOTS_BYTES)).toString('latin1');
  const end = bytes.length > MAX_ROBOTS_BYTES ? Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) : undefined;
  return text
    .slice(0, end)
    .replace(/^\xef\xbb?\xbf?/, '')
    .replaceAll('\0', '')
    .replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`);
}

/** RFC 9309, 2.2.2: `%7Ejoe` and `~joe` are one path, in a rule and in an address. */
function decodeUnreserved(text: string): string {
  return text.replace(/%([2-7][\da-f])/gi, (escaped, hex: string) => {
    const character = String.fromCharCode(Number.parseInt(hex, 16));
    return /[\w.~-]/.test(character) ? character : escaped;
  });
}

/** Reads the robots.txt of the site that `url` is on. */
export function parseRobots(url: string, content: Uint8Array | string, token: string = PRODUCT_TOKEN): Robots {
  const site = new URL('/robots.txt', url);
  const lines = textOf(typeof content === 'string' ? Buffer.from(content) : content).split(/[\r\n]+/);
  // The parser lets any other record end a run of user-agent lines, which RFC 9309, 2.2.4 forbids.
  const records = lines.filter((line) => /^\s*(user-agent|allow|disallow|crawl-delay)\s*:/i.test(line));
  const parsed = robotsParser(site.href, decodeUnreserved(records.join('\n')));
  const delaySeconds = parsed.getCrawlDelay(token) ?? 0;
  return {
    allows(address) {
      const { pathname, search } = new URL(address);
      const path = decodeUnreserved(pathname + search);
      return path === site.pathname || parsed.isAllowed(site.origin + path, token) === true;
    },
    crawlDelayMs: delaySeconds > 0 && Number.isFinite(delaySeconds) ? Math.ceil(delaySeconds * 1000) : undefined,
    sitemaps: lines.flatMap((line) => {
      const address = /^\s*sitemap\s*:\s*([^\s#]+)/i.exec(line)?.[1];
      return (address && parseWebUrl(address, site)?.href) || [];
    }),
  };
}

export function disallowed({ host }: URL): Problem {
  const message = {
    en: `The robots.txt of ${host} does not allow this address to be crawled.`,
    zh: `${host} 的 robots.txt 不允许采集该地址。`,
  };
  return new Problem('forbidden', message, { details: { reason: 'robots' } });
}

function serverFailure(host: string, status: number): Problem {
  return new Problem('unavailable', {
    en: `${host} answers HTTP ${status} for its robots.txt, so nothing there may be crawled for now.`,
    zh: `${host} 的 robots.txt 返回 HTTP ${status}，暂时不能采集该网站。`,
  });
}

/** Fetches a site's robots.txt by the status rules of RFC 9309, 2.3.1. A 429 counts as a server's failure. */
export async function fetchRobots(client: HttpClient, origin: string, signal?: AbortSignal): Promise<RobotsFetch> {
  const url = new URL('/robots.txt', origin);
  try {
    const { status, headers, body, encoding } = await client.request(url.href, { signal });
    if (status >= 500 || status === 429) {
      return { unreachable: serverFailure(url.host, status), retryAfterMs: retryAfterMs(headers) };
    }
    return { text: status < 300 ? textOf(inflate(body, encoding, MAX_PAGE_BYTES)) : '' };
  } catch (error) {
    if (!(error instanceof FetchProblem)) throw error;
    // 2.3.1.2: where redirects lead nowhere, the file counts as absent.
    return error.reason === 'redirect-loop' || error.reason === 'bad-url' ? { text: '' } : { unreachable: error };
  }
}
