import { setTimeout as delay } from 'node:timers/promises';
import type { BrowserContext, Page } from 'playwright-core';
import { MAX_PAGE_BYTES } from '../../domain/limits.ts';
import type { HttpResponse } from '../client.ts';
import { redirectLoop, tooLarge } from '../fetch-problem.ts';
import { type Relay, type RelayOptions, startRelay } from './relay.ts';

/** A page is finished when it has asked for nothing, and its text has kept its length, for this long. */
const QUIET_MS = 750;

/** A ticker or a clock never stops changing. */
const MAX_RESTLESS_MS = 5000;

const POLL_MS = 125;

export type Visit = { url: string } & Pick<RelayOptions, 'client' | 'signal' | 'beforeRequest'>;

function isPage({ status, headers }: HttpResponse): boolean {
  const isFile = /^\s*attachment/i.test(headers['content-disposition'] ?? '');
  return status === 200 && !isFile && /html/i.test(headers['content-type'] ?? 'html');
}

async function settle(page: Page, relay: Relay, signal: AbortSignal): Promise<void> {
  let [length, steadyMs, restlessMs] = [-1, 0, 0];
  while (relay.quietMs() < QUIET_MS || (steadyMs < QUIET_MS && restlessMs < MAX_RESTLESS_MS)) {
    await delay(POLL_MS, undefined, { signal });
    // The question fails while a script leads the page elsewhere, which is a change too.
    const measured = await page.evaluate<number>('document.documentElement.textContent.length').catch(() => Number.NaN);
    steadyMs = measured === length ? steadyMs + POLL_MS : 0;
    restlessMs = relay.quietMs() ? restlessMs + POLL_MS : 0;
    length = measured;
  }
}

async function snapshot(page: Page): Promise<HttpResponse> {
  // Measured in the page first, so that a monstrous one is never copied into this process.
  const length = await page.evaluate<number>('document.documentElement.outerHTML.length');
  const body = length <= MAX_PAGE_BYTES && new TextEncoder().encode(await page.content());
  if (!body || body.length > MAX_PAGE_BYTES) throw tooLarge(MAX_PAGE_BYTES);
  const { origin, pathname, search } = new URL(page.url());
  // The server's validators are left out: they speak for the empty shell, not for what scripts put in it.
  return {
    url: origin + pathname + search,
    status: 200,
    headers: { 'content-type': 'text/html; charset=utf-8' },
    body,
  };
}

/** Opens a page and gives its markup once it has settled. An answer that is no page is given as it came. */
export async function visit(context: BrowserContext, { url, ...options }: Visit): Promise<HttpResponse> {
  const page = await context.newPage();
  const session = await context.newCDPSession(page);

  async function render(relay: Relay): Promise<HttpResponse> {
    await page.goto(url, { waitUntil: 'commit', timeout: 0 }).catch((error: Error) => {
      throw error.message.includes('ERR_TOO_MANY_REDIRECTS') ? redirectLoop(new URL(url).host) : error;
    });
    await settle(page, relay, options.signal);
    return snapshot(page);
  }

  return new Promise((resolve, reject) => {
    function onDocument(response: HttpResponse): boolean {
      if (!isPage(response)) resolve(response);
      return isPage(response);
    }
    page.once('crash', () => reject(new Error('The page crashed.')));
    startRelay(session, { ...options, onDocument, onFailure: reject })
      .then(render)
      .then(resolve, reject);
  });
}
