import { expect, onTestFinished } from 'vitest';
import { addSources, collectNow } from '../../src/crawl/sources.ts';
import { DEFAULTS, type Settings } from '../../src/domain/settings.ts';
import type { SourceOptions } from '../../src/domain/source.ts';
import { startPipeline } from '../../src/pipeline/pipeline.ts';
import type { Store } from '../../src/store/index.ts';

/** Fetches and reads into a store until the current test ends, without the cost of a process for each run. */
export async function startCrawler(store: Store, overrides: Partial<Settings> = {}, scheduled = false) {
  const settings = {
    ...DEFAULTS,
    data: '',
    allowNetwork: ['127.0.0.1'],
    delay: 0,
    timezone: 'UTC',
    threads: 1,
    ...overrides,
  };
  const warnings: unknown[] = [];
  const warn = (error: unknown) => void warnings.push(error);
  const pipeline = await startPipeline({ store, settings, scheduled, warn });
  onTestFinished(() => pipeline.stop());
  const ids = new Set<number>();
  onTestFinished(
    store.subscribe((event) => {
      if (event.type === 'documents') for (const id of event.ids) ids.add(id);
    }),
  );

  async function until(done: () => Promise<unknown>) {
    await expect.poll(async () => warnings.length || done(), { timeout: 30_000, interval: 50 }).toBeTruthy();
    expect(warnings).toEqual([]);
  }

  return {
    until,
    documents: () => store.documents.load([...ids]),
    /** Collects from an address, and returns its source after the run. */
    async collect(url: string, options?: SourceOptions) {
      const { id } = (await addSources(store, [{ url, options }]))[0]!;
      if (options) await store.sources.update(id, { options });
      await collectNow(store, [id]);
      await until(async () => (await store.sources.get(id)).lastRun?.finishedAt);
      return store.sources.get(id);
    },
    async reprocess() {
      const id = await store.jobs.start('reprocess', {});
      await until(async () => (await store.jobs.get(id)).status === 'done');
    },
  };
}
