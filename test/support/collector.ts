import { expect, onTestFinished, vi } from 'vitest';
import { collectNow } from '../../src/crawl/sources.ts';
import { DEFAULTS, type Settings } from '../../src/domain/settings.ts';
import { inflate } from '../../src/net/body.ts';
import { startPipeline } from '../../src/pipeline/pipeline.ts';
import type { Store } from '../../src/store/index.ts';
import { startApi } from './api.ts';
import { LOOPBACK, type SitePage, startSite } from './site.ts';

/** A site that closes when the test ends. */
export async function testSite(pages?: Record<string, SitePage>) {
  const site = await startSite(pages);
  onTestFinished(site.close);
  return site;
}

/** The API, and a pipeline that fetches and reads but analyses nothing, on one store. */
export async function startCollector(store: Store, overrides: Partial<Settings> = {}) {
  const settings = { ...DEFAULTS, data: '', delay: 0, allowNetwork: LOOPBACK, timezone: 'UTC', ...overrides };
  const api = await startApi({ store, settings });
  const warnings: unknown[] = [];
  const warn = (error: unknown) => void warnings.push(error);
  const pipeline = await startPipeline({ store, settings, roles: ['fetch', 'extract', 'job'], scheduled: false, warn });
  onTestFinished(async () => {
    await pipeline.stop();
    expect(warnings).toEqual([]);
  });
  const admin = await api.as('admin');

  return {
    api,
    admin,
    context: pipeline.context,
    async addSource(url: string, options = {}) {
      return (await admin.call('POST /sources', { body: { sources: [{ url, options }] } })).items[0]!.id;
    },
    /** Runs a source once, and returns the finished run. */
    async collect(id: number) {
      await collectNow(store, [id]);
      const finished = async () => {
        const { lastRun } = await store.sources.get(id);
        return lastRun?.finishedAt ? lastRun : undefined;
      };
      return (await vi.waitUntil(finished, { timeout: 25_000, interval: 50 }))!;
    },
    async documents() {
      return store.documents.load(Array.from({ length: 500 }, (_, at) => at + 1));
    },
    /** All that the archive holds, as text. */
    async archive() {
      const pages = await store.pages.load(Array.from({ length: 500 }, (_, at) => at + 1));
      return pages.map(({ url, body, encoding }) => `${url} ${Buffer.from(inflate(body, encoding, 1e7))}`).join('\n');
    },
  };
}
