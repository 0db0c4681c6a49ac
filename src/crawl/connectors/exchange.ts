import { decode } from '../../extract/decode.ts';
import { inflate } from '../../net/body.ts';
import { DAY_MS } from '../../text/zone.ts';
import type { Courier } from '../fetch/request.ts';
import { type Reply, refusal } from './connector.ts';

/** An API's page is a few hundred kilobytes. */
const MAX_REPLY_BYTES = 4 * 1024 * 1024;

export interface ApiRequest {
  url: string;
  headers?: Record<string, string>;
  key?: string;
  /** Whether robots.txt applies, as it does to a feed on someone else's server. */
  robots?: boolean;
}

/** Some servers repeat the address that was asked for, key and all. */
function withoutKey(text: string, key: string | undefined): string {
  if (!key) return text;
  const encoded = encodeURIComponent(key);
  const spellings = [
    key,
    encoded,
    encodeURIComponent(encoded),
    new URLSearchParams({ key }).toString().slice('key='.length),
    JSON.stringify(key).slice(1, -1),
    key.replaceAll('/', '\\/'),
    key.replaceAll('&', '&amp;'),
    Buffer.from(key).toString('base64'),
  ];
  return spellings.reduce((rest, spelling) => rest.replaceAll(spelling, 'KEY'), text);
}

/** Waits for a host's turn. A port is part of the name here, so that two services on one machine do not pause each other. */
export async function awaitTurn(
  { pacer, checkRobots }: Courier,
  { url, robots }: ApiRequest,
  delayMs: number,
  signal: AbortSignal,
): Promise<void> {
  const address = new URL(url);
  if (robots) await checkRobots(address, signal);
  else pacer.slowDown(address.host, delayMs);
  await pacer.turn(robots ? address.hostname : address.host, signal);
}

/** Sends a request whose turn has come. Nothing in the reply holds the key. */
export async function send(
  courier: Courier,
  request: ApiRequest,
  delayMs: number,
  signal: AbortSignal,
): Promise<Reply> {
  const { url, headers, key, robots } = request;
  const { origin, host, hostname } = new URL(url);

  async function beforeRedirect(location: string): Promise<void> {
    const other = new URL(location).origin;
    // The client would drop a header, but a key in the address can be passed on in `Location`.
    if (key && other !== origin) {
      const shown = withoutKey(other, key);
      throw refusal({
        en: `It redirects to ${shown}, where the key is not sent: set that address if you trust it.`,
        zh: `它重定向到 ${shown}，密钥不会发往该处：如果信任该地址，请直接填写它。`,
      });
    }
    await awaitTurn(courier, { url: location, robots }, delayMs, signal);
  }

  try {
    const response = await courier.client.request(url, { headers, maxBytes: MAX_REPLY_BYTES, signal, beforeRedirect });
    const bytes = inflate(response.body, response.encoding, MAX_REPLY_BYTES);
    const text = withoutKey(decode({ bytes, contentType: response.headers['content-type'] }), key);
    return { status: response.status, headers: response.headers, text };
  } finally {
    courier.pacer.answered(robots ? hostname : host);
  }
}

/** A wait that a service's own header gave, if it is believable. */
export function boundedWait(waitMs: unknown): number | undefined {
  return typeof waitMs === 'number' && waitMs > 0 ? Math.min(Math.ceil(waitMs), DAY_MS) : undefined;
}
