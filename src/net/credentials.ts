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
