import { unescape as percentDecode } from 'node:querystring';

/** The user and password of an address, as they were before it encoded them. */
export function loginOf({ username, password }: URL): { username: string; password: string } {
  return { username: percentDecode(username), password: percentDecode(password) };
}

/** The same as an HTTP Basic credential (RFC 7617), if the address has one. */
export function basicCredential(url: URL): string | undefined {
  if (!url.username && !url.password) return undefined;
  const { username, password } = loginOf(url);
  return `Basic ${Buffer.from(`${username}:${password}`).toString('base64')}`;
}

export function withoutLogin(address: string): string {
  return address.replace(/^(https?:\/\/)[^/]*@/, '$1');
}

/** Twelve letters and digits with no break, as at the end of a UUID. A word has no digit and no capital within it. */
function looksLikeKey(segment: string): boolean {
  return segment.match(/[a-z\d]{12,}/gi)?.some((run) => /\d|[a-z][A-Z]/.test(run)) ?? false;
}

/** An address for those who are not admins. A private feed's key may be its login, its query, or part of its path. */
export function withoutKeys(address: string): string {
  const url = URL.parse(address);
  if (!url?.host) return address;
  return url.origin + url.pathname.replace(/[^/]+/g, (segment) => (looksLikeKey(segment) ? '***' : segment));
}
