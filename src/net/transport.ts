import { Agent, type Dispatcher, ProxyAgent } from 'undici';
import type { Problem } from '../domain/problem.ts';
import { bareHost } from './address.ts';
import { basicCredential, loginOf } from './credentials.ts';
import { explain, FetchProblem } from './fetch-problem.ts';
import type { Guard } from './guard.ts';
import { type Environment, proxyChooser } from './proxy.ts';

/** As in Chromium. Node's own 16 KiB is less than some sites' cookies and security policies. */
const MAX_HEADER_BYTES = 256 * 1024;

/**
 * The client has one clock for the whole response, so undici's two are off. HTTP/2 gains nothing at a page a second, and
 * refuses some headers that users copy from a browser.
 */
const AGENT_OPTIONS = { maxHeaderSize: MAX_HEADER_BYTES, headersTimeout: 0, bodyTimeout: 0, allowH2: false };

/** About as long as browsers keep a DNS answer. */
const VERDICT_MS = 60_000;

/** One request on the wire. Header names are in lower case. */
export interface Hop {
  url: URL;
  method: string;
  headers: Record<string, string>;
  body?: string | Uint8Array;
}

export interface Route {
  dispatch(handler: Dispatcher.DispatchHandler): Promise<unknown>;
  explain(error: unknown): Problem;
  proxy?: URL;
}

export interface Transport {
  route(hop: Hop): Route;
  close(): Promise<void>;
}

export function proxyRefusal(proxy: URL, status: number): FetchProblem {
  if (status === 407) {
    return new FetchProblem('network', 'unauthenticated', {
      en: `The proxy ${proxy.host} wants a valid user and password, given as http://user:password@host:port.`,
      zh: `代理 ${proxy.host} 需要正确的用户名和密码，格式为 http://user:password@host:port。`,
    });
  }
  return new FetchProblem('network', status >= 500 || status === 429 ? 'unavailable' : 'forbidden', {
    en: `The proxy ${proxy.host} did not connect to the site (HTTP ${status}).`,
    zh: `代理 ${proxy.host} 未能连接到该网站（HTTP ${status}）。`,
  });
}

function explainBehind(proxy: URL, error: unknown, host: string): Problem {
  const { message, code } = error as NodeJS.ErrnoException;
  // undici reports the status of a refused tunnel only in words.
  const status = /^Proxy response \((\d+)\)/.exec(message)?.[1];
  if (status) return proxyRefusal(proxy, Number(status));
  return explain(error, /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN)$/.test(code ?? '') ? `${proxy.host} (proxy)` : host);
}

/**
 * The guard's check for a host that a proxy will resolve for itself. Where this machine cannot resolve it, as is usual
 * behind a proxy, the proxy decides. Verdicts are kept for a while, since such a look-up may take seconds to fail.
 */
function createVetting(guard: Guard): (host: string) => Promise<unknown> {
  const verdicts = new Map<string, Promise<unknown>>();
  return (host) => {
    const known = verdicts.get(host);
    if (known) return known;
    const verdict = guard.addressesOf(host).catch((problem: FetchProblem) => {
      if (problem.reason !== 'dns') throw problem;
    });
    verdicts.set(host, verdict);
    setTimeout(() => verdicts.delete(host), VERDICT_MS).unref();
    return verdict;
  };
}

/** Sends each request directly, behind the guard, or through the user's proxy, which may itself be private. */
export function createTransport(guard: Guard, env: Environment): Transport {
  const proxyFor = proxyChooser(env);
  const direct = new Agent({ ...AGENT_OPTIONS, connect: guard.connect });
  const toProxy = new Agent(AGENT_OPTIONS);
  const vet = createVetting(guard);
  const tunnels = new Map<URL, ProxyAgent>();

  function tunnelThrough(proxy: URL): ProxyAgent {
    const agent =
      tunnels.get(proxy) ??
      new ProxyAgent({
        ...AGENT_OPTIONS,
        uri: proxy.href,
        ...(proxy.protocol === 'socks5:' ? loginOf(proxy) : { token: basicCredential(proxy) }),
      });
    tunnels.set(proxy, agent);
    return agent;
  }

  async function viaProxy(proxy: URL, hop: Hop, handler: Dispatcher.DispatchHandler): Promise<void> {
    await vet(bareHost(hop.url.hostname));
    const request = requestOf(hop);
    if (hop.url.protocol === 'https:' || proxy.protocol !== 'http:') {
      tunnelThrough(proxy).dispatch(request, handler);
      return;
    }
    // Most proxies open tunnels only to port 443, so plain HTTP is asked for by its whole address (RFC 9112, 3.2.2).
    const headers = { ...hop.headers, host: hop.url.host, 'proxy-authorization': basicCredential(proxy) };
    toProxy.dispatch({ ...request, origin: proxy.origin, path: hop.url.origin + request.path, headers }, handler);
  }

  return {
    route(hop) {
      const { host } = hop.url;
      const proxy = proxyFor(hop.url);
      if (!proxy) {
        return {
          dispatch: async (handler) => direct.dispatch(requestOf(hop), handler),
          explain: (error) => explain(error, host),
        };
      }
      return {
        proxy,
        dispatch: (handler) => viaProxy(proxy, hop, handler),
        explain: (error) => explainBehind(proxy, error, host),
      };
    },
    async close() {
      await Promise.all([direct, toProxy, ...tunnels.values()].map((agent) => agent.destroy()));
    },
  };
}

function requestOf({ url, method, headers, body }: Hop): Dispatcher.DispatchOptions {
  return { origin: url.origin, path: url.pathname + url.search, method, headers, body };
}
