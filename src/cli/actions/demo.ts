import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { addSources, collectNow } from '../../crawl/sources.ts';
import { startDemo } from '../../demo/index.ts';
import { repeat, sleep } from '../../domain/async.ts';
import type { Settings } from '../../domain/settings.ts';
import type { Store } from '../../store/index.ts';
import { reportFailure } from '../terminal.ts';
import { withStore } from '../with-store.ts';

/** The sites are our own, and a newcomer should not wait minutes for them. */
const DELAY_MS = 50;
const POLL_MS = 8000;

/** Serves the bundled sites, and collects them into a store that is thrown away afterwards. */
export async function withDemo(
  given: Settings,
  use: (store: Store, settings: Settings) => Promise<void>,
): Promise<void> {
  const demo = await startDemo();
  const data = await mkdtemp(join(tmpdir(), 'caifeng-demo-'));
  const allowNetwork = [...given.allowNetwork, ...demo.allowNetwork];
  const hostDelays = Object.fromEntries(demo.sources.map(({ url }) => [new URL(url).hostname, DELAY_MS]));
  const settings = { ...given, data, database: undefined, broker: undefined, allowNetwork, hostDelays };
  const ending = new AbortController();
  try {
    await withStore(settings, async (store) => {
      for (const monitor of demo.monitors) await store.monitors.add(monitor);
      const ids = (await addSources(store, demo.sources)).map(({ id }) => id);
      const polling = repeat(ending.signal, reportFailure, async () => {
        const sources = await store.sources.list(ids);
        await collectNow(
          store,
          sources.flatMap(({ id, paused }) => (paused ? [] : [id])),
        );
        await sleep(POLL_MS, ending.signal);
      });
      await use(store, settings).finally(() => ending.abort());
      await polling;
    });
  } finally {
    await Promise.all([demo.close(), rm(data, { recursive: true, force: true })]);
  }
}
