import { expect, onTestFinished } from 'vitest';
import type { Source } from '../../../src/domain/source.ts';
import { demo } from './demo.ts';

async function allSources(): Promise<Source[]> {
  return (await (await (await demo()).api.get('/api/sources')).json()).items;
}

export async function sourceAt(url: string) {
  return (await allSources()).find((source) => source.url === url);
}

/** Deletes the sources that the test adds, so that the shared demo stays as it was. */
export async function tidySourcesAfterwards() {
  const before = (await allSources()).map(({ id }) => id);
  onTestFinished(async () => {
    for (const { id } of await allSources())
      if (!before.includes(id)) await (await demo()).api.delete(`/api/sources/${id}`);
  });
}

/** The source at an address, once its first run has ended. */
export async function collectedAt(url: string) {
  await expect.poll(async () => (await sourceAt(url))?.lastRun?.finishedAt).toBeDefined();
  return (await sourceAt(url)) as Source;
}
