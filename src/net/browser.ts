import { once, setMaxListeners } from 'node:events';
import type { Browser, BrowserContext } from 'playwright-core';
import { MAX_RESPONSE_MS } from '../domain/limits.ts';
import { Problem } from '../domain/problem.ts';
import { launchChromium } from './browser/chromium.ts';
import type { BeforeRequest } from './browser/relay.ts';
import { visit } from './browser/visit.ts';
import type { HttpClient, HttpResponse } from './client.ts';
import { badUrl, timedOut } from './fetch-problem.ts';
import type { Environment } from './proxy.ts';
import { parseWebUrl } from './redirect.ts';
import { USER_AGENT } from './user-agent.ts';

/** Each open page is a process of 100 MB or more. */
const MAX_OPEN_PAGES = 3;

/** Twice a plain page's time, since each script and call waits for its host's delay. */
const MAX_RENDER_MS = 2 * MAX_RESPONSE_MS;

export interface RenderOptions {
  signal?: AbortSignal;
  /** From when the page opens, the time in `beforeRequest` included. */
  timeoutMs?: number;
  /**
   * Runs before every request: the page, each redirect, each script and call. The crawler applies robots.txt and the
   * delay here. Throwing a `Problem` refuses the request; for the page itself, the rendering then fails with it.
   */
  beforeRequest?: BeforeRequest;
}

export interface Renderer {
  /** The page's markup after its scripts have run, in UTF-8. A feed, a file or an error is given as it came. */
  render(url: string, options?: RenderOptions): Promise<HttpResponse>;
  close(): Promise<void>;
}

function browserFailure(host: string, cause: unknown): Problem {
  const message = { en: `The browser failed on a page of ${host}.`, zh: `浏览器未能渲染 ${host} 的网页。` };
  return new Problem('unavailable', message, { cause });
}

/** Renders pages in the user's own Chromium, which starts on first use and reaches the network only through `client`. */
export function createRenderer(client: HttpClient, env: Environment = process.env): Renderer {
  const lanes = Array.from({ length: MAX_OPEN_PAGES }, () => ({
    waiting: 0,
    last: Promise.resolve() as Promise<unknown>,
  }));
  const closing = new AbortController();
  let launched: Promise<Browser | undefined> = Promise.resolve(undefined);

  /** Each page has a context of its own, so that no cookie or storage passes from one to the next. */
  async function openContext(): Promise<BrowserContext> {
    const running = launched.then((browser) => (browser?.isConnected() ? browser : launchChromium(env)));
    launched = running.catch(() => undefined);
    return (await running).newContext({ userAgent: USER_AGENT, serviceWorkers: 'block', acceptDownloads: false });
  }

  async function renderNow(
    url: URL,
    { signal, timeoutMs = MAX_RENDER_MS, beforeRequest }: RenderOptions,
  ): Promise<HttpResponse> {
    const ending = new AbortController();
    const stopped = AbortSignal.any([ending.signal, closing.signal, ...(signal ? [signal] : [])]);
    setMaxListeners(0, stopped);
    stopped.throwIfAborted();
    const opening = openContext();
    let timer: NodeJS.Timeout | undefined;
    const rendering = opening.then((context) => {
      stopped.throwIfAborted();
      timer = setTimeout(() => ending.abort(timedOut(url.host)), timeoutMs);
      return visit(context, { url: url.href, client, signal: stopped, beforeRequest });
    });
    try {
      return await Promise.race([rendering, once(stopped, 'abort').then(() => Promise.reject(stopped.reason))]);
    } catch (error) {
      stopped.throwIfAborted();
      throw error instanceof Problem ? error : browserFailure(url.host, error);
    } finally {
      clearTimeout(timer);
      ending.abort();
      // A context that never opened, or whose browser has died, needs no closing.
      await opening.then((context) => context.close()).catch(() => undefined);
    }
  }

  return {
    async render(address, options = {}) {
      const url = parseWebUrl(address);
      if (!url) throw badUrl();
      const lane = lanes.reduce((shortest, other) => (other.waiting < shortest.waiting ? other : shortest));
      lane.waiting++;
      const result = lane.last.then(() => renderNow(url, options)).finally(() => lane.waiting--);
      lane.last = result.catch(() => undefined);
      return result;
    },
    async close() {
      closing.abort();
      await (await launched)?.close();
    },
  };
}
