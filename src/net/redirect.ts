import { badRedirect } from './fetch-problem.ts';
import type { Hop } from './transport.ts';

const REDIRECT_STATUSES = new Set([301, 302, 303, 307, 308]);

/** Any other header may be a credential (`authorization`, `cookie`, an API key), and stays with its origin. */
const HARMLESS_HEADER = /^(accept(-.+)?|user-agent|content-type|if-none-match|if-modified-since)$/;

export function isRedirect({ status, headers }: { status: number; headers: Record<string, string> }): boolean {
  return REDIRECT_STATUSES.has(status) && Boolean(headers.location);
}

export function parseWebUrl(text: string, base?: URL): URL | undefined {
  const url = URL.parse(text, base?.href);
  return url?.protocol === 'http:' || url?.protocol === 'https:' ? url : undefined;
}

/** Where a `Location` leads. Its raw bytes, UTF-8 or GBK alike, are percent-encoded as they stand, as browsers do. */
export function resolveLocation(location: string, from: URL): URL {
  const escaped = location.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`);
  const url = parseWebUrl(escaped, from);
  if (!url) throw badRedirect(from.host);
  return url;
}

/** The request that follows a redirect (Fetch Standard, "HTTP-redirect fetch"). */
export function nextHop(hop: Hop, status: number, url: URL): Hop {
  const becomesGet = status === 303 ? hop.method !== 'HEAD' : status <= 302 && hop.method === 'POST';
  const keeps = ([name]: [string, string]): boolean =>
    !(becomesGet && name.startsWith('content-')) && (url.origin === hop.url.origin || HARMLESS_HEADER.test(name));
  const headers = Object.fromEntries(Object.entries(hop.headers).filter(keeps));
  return becomesGet ? { url, method: 'GET', headers } : { ...hop, url, headers };
}
