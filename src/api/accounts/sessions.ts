import type { Context } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import type { Credential, CredentialKind } from '../../domain/account.ts';
import { DAY_MS } from '../../text/zone.ts';
import type { Services } from '../services.ts';
import { digestOf, newSecret } from './secrets.ts';

/** A session ends after this long without use. */
const IDLE_MS = 14 * DAY_MS;

/** However much it is used, the browser forgets it after this long. */
const COOKIE_SECONDS = (90 * DAY_MS) / 1000;

/** A use is written down this seldom, so that reading stays reading. */
const TOUCH_MS = 60_000;

/** Browsers share cookies among a host's ports, so a demo would otherwise sign its user out of the real thing. */
function cookieName({ publicUrl }: Services, http: Context): string {
  const { port } = new URL(publicUrl ?? http.req.url);
  return port ? `caifeng_session_${port}` : 'caifeng_session';
}

function presented(services: Services, http: Context): { kind: CredentialKind; secret?: string } {
  // Another scheme, such as Basic, is meant for a proxy in front.
  const token = http.req.header('authorization')?.match(/^Bearer\s+(.*)$/i)?.[1];
  return token
    ? { kind: 'token', secret: token }
    : { kind: 'session', secret: getCookie(http, cookieName(services, http)) };
}

/** The live session or token that a request carries. */
export async function identify(services: Services, http: Context): Promise<Credential | undefined> {
  const { store } = services;
  const { kind, secret } = presented(services, http);
  if (!secret) return undefined;
  const [credential] = await store.credentials.list({ kind, digest: digestOf(secret) });
  if (credential && Date.now() - (credential.usedAt ?? 0) > TOUCH_MS) {
    // The request must not wait behind the pipeline's writes.
    store.credentials
      .touch(credential.id, kind === 'session' ? Date.now() + IDLE_MS : undefined)
      .catch(services.onError);
  }
  return credential;
}

/** Signs the browser in, unless the password has changed since it was checked. */
export async function openSession(
  services: Services,
  http: Context,
  userId: number,
  passwordHash: string,
): Promise<boolean> {
  const { secret, digest } = newSecret();
  const name = http.req.header('user-agent')?.slice(0, 200) ?? '';
  const session = { digest, userId, name, expiresAt: Date.now() + IDLE_MS };
  if (!(await services.store.credentials.addSession(session, passwordHash))) return false;
  setCookie(http, cookieName(services, http), secret, {
    httpOnly: true,
    // A link from an alert still works: the page itself is public, and its requests are same-site.
    sameSite: 'Strict',
    // TLS ends at a proxy, so only the browser knows of it.
    secure: http.req.header('origin')?.startsWith('https:'),
    maxAge: COOKIE_SECONDS,
  });
  return true;
}

export function forgetSession(services: Services, http: Context): void {
  deleteCookie(http, cookieName(services, http));
}
