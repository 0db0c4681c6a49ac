import { MAX_PAGE_BYTES, MAX_REDIRECTS, MAX_RESPONSE_MS } from '../domain/limits.ts';
import { ACCEPT_ENCODING } from './body.ts';
import { type CookieJar, createCookieJar } from './cookies.ts';
import { basicCredential } from './credentials.ts';
import { exchange, type Reply } from './exchange.ts';
import { badUrl, redirectLoop } from './fetch-problem.ts';
import { createGuard, type Resolver } from './guard.ts';
import type { Environment } from './proxy.ts';
import { isRedirect, nextHop, parseWebUrl, resolveLocation } from './redirect.ts';
import { createTransport, type Hop, type Transport } from './transport.ts';
import { USER_AGENT } from './user-agent.ts';

export { FetchProblem, type FetchReason } from './fetch-problem.ts';

/** A gate that remembers visitors by their address may send them back once. Asked a third time, it is a loop. */
const MAX_IDENTICAL_REQUESTS = 2;

const DEFAULT_HEADERS = { 'user-agent': USER_AGENT, accept: '*/*', 'accept-encoding': ACCEPT_ENCODING };

export interface ClientOptions {
  /** Private ranges or addresses that may be reached. */
  allowNetwork: readonly string[];
  /** Where the proxy variables are read; by default the process's environment. */
  env?: Environment;
  /** By default the system's. */
  resolve?: Resolver;
}

export interface RequestOptions {
  method?: string;
  headers?: Record<string, string>;
  body?: string | Uint8Array;
  /** Of the wire bytes; give `inflate` the same limit. By default that of a page. */
  maxBytes?: number;
  /** For all redirects together, but for the time spent in `beforeRedirect`. */
  timeoutMs?: number;
  /** Aborting rejects with the signal's own reason. */
  signal?: AbortSignal;
  /** If false, a redirect is returned, with `headers.location` made absolute. */
  follow?: boolean;
  /** Runs before each redirect is followed. What it throws ends the request. */
  beforeRedirect?: (url: string) => Promise<void>;
}

export interface HttpResponse {
  /** After redirects, without fragment or password. */
  url: string;
  status: number;
  /** Names are in lower case. The values of `set-cookie` stand one to a line. */
  headers: Record<string, string>;
  /** The wire bytes, still compressed: see `inflate`. */
  body: Uint8Array;
  /** The content encoding. */
  encoding?: string;
}

export interface HttpClient {
  /** Resolves for every status. Rejects with a `FetchProblem` where there is no response. */
  request(url: string, options?: RequestOptions): Promise<HttpResponse>;
  /** Ends all connections, and with them any request under way. */
  close(): Promise<void>;
}

function firstHop(address: string, { method = 'GET', headers = {}, body }: RequestOptions): Hop {
  const url = parseWebUrl(address);
  if (!url) throw badUrl();
  const merged: Hop['headers'] = { ...DEFAULT_HEADERS };
  for (const [name, value] of Object.entries(headers)) merged[name.toLowerCase()] = value;
  return { url, method: method.toUpperCase(), headers: merged, body };
}

function withCredentials(hop: Hop, jar: CookieJar | undefined): Hop {
  const authorization = basicCredential(hop.url);
  const cookies = jar?.headerFor(hop.url);
  if (!authorization && !cookies) return hop;
  const headers = { ...(authorization && { authorization }), ...hop.headers };
  const cookie = [hop.headers.cookie, cookies].filter(Boolean).join('; ');
  return { ...hop, headers: cookie ? { ...headers, cookie } : headers };
}

function plainAddress(url: URL): string {
  return url.origin + url.pathname + url.search;
}

function responseOf(url: URL, reply: Reply): HttpResponse {
  const encoding = reply.headers['content-encoding'];
  return { url: plainAddress(url), ...reply, ...(encoding && { encoding }) };
}

async function request(transport: Transport, address: string, options: RequestOptions): Promise<HttpResponse> {
  const { maxBytes = MAX_PAGE_BYTES, signal, follow = true, beforeRedirect } = options;
  const asked: string[] = [];
  let { timeoutMs = MAX_RESPONSE_MS } = options;
  let hop = firstHop(address, options);
  let jar: CookieJar | undefined;
  for (;;) {
    const sent = withCredentials(hop, jar);
    const startedAt = performance.now();
    const reply = await exchange(transport, sent, { maxBytes, timeoutMs, signal });
    if (!isRedirect(reply)) return responseOf(hop.url, reply);

    const target = resolveLocation(reply.headers.location ?? '', hop.url);
    reply.headers.location = target.href;
    if (!follow) return responseOf(hop.url, reply);

    const key = `${sent.method} ${plainAddress(sent.url)} ${sent.headers.cookie}`;
    asked.push(key);
    const repeats = asked.filter((earlier) => earlier === key).length;
    if (repeats > MAX_IDENTICAL_REQUESTS || asked.length > MAX_REDIRECTS) throw redirectLoop(hop.url.host);

    timeoutMs = Math.max(1, timeoutMs - (performance.now() - startedAt));
    jar ??= createCookieJar();
    jar.store(hop.url, reply.headers['set-cookie'] ?? '');
    hop = nextHop(hop, reply.status, target);
    await beforeRedirect?.(plainAddress(target));
  }
}

/** The one client for everything outbound. Throws a `Problem` if a range or a proxy variable is malformed. */
export function createClient({ allowNetwork, env = process.env, resolve }: ClientOptions): HttpClient {
  const transport = createTransport(createGuard(allowNetwork, resolve), env);
  return { request: (url, options = {}) => request(transport, url, options), close: transport.close };
}
