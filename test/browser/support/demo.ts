import { type BrowserContextOptions, request } from 'playwright-core';
import { expect, vi } from 'vitest';
import type { Source } from '../../../src/domain/source.ts';
import { openPage, startBrowser } from './browser.ts';
import { ADMIN, startServer } from './server.ts';

/** Starts the demo, creates its admin, and waits until each of its sources has been collected. */
async function startDemo() {
  await startBrowser();
  const server = await startServer(['--demo', '--port', '0']);
  try {
    const api = await request.newContext({ baseURL: server.origin, failOnStatusCode: true });
    const token = new URL(await server.setupLink()).hash.slice(1);
    await api.post('/api/setup', { data: { token, ...ADMIN } });
    const collected = new Set<number>();
    await vi.waitFor(
      async () => {
        const { items }: { items: Source[] } = await (await api.get('/api/sources')).json();
        for (const { id, lastRun } of items) if (lastRun?.finishedAt) collected.add(id);
        expect(collected.size).toBe(items.length);
      },
      { interval: 500, timeout: 100_000 },
    );
    return { ...server, api, storageState: await api.storageState() };
  } catch (error) {
    await server.stop();
    throw error;
  }
}

let running: ReturnType<typeof startDemo> | undefined;

/** The one demo that all screens' tests share. `api` calls it as the admin. */
export function demo() {
  running ??= startDemo();
  return running;
}

export async function stopDemo() {
  await (await running)?.stop();
}

/** A tab at a path of the demo, signed in as its admin. */
export async function openDemo(path: string, options: BrowserContextOptions = {}) {
  const { origin, storageState } = await demo();
  const page = await openPage(origin, { storageState, ...options });
  await page.goto(path);
  return page;
}
