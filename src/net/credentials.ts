import { unescape as percentDecode } from 'node:querystring';

/** The user and password of an address as an HTTP Basic credential (RFC 7617), if it has any. */
export function basicCredential({ username, password }: URL): string | undefined {
  if (!username && !password) return undefined;
  return `Basic ${Buffer.from(percentDecode(`${username}:${password}`)).toString('base64')}`;
}
