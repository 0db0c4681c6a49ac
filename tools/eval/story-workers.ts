import { prepareDocument } from '../../src/crawl/prepare.ts';
import { sleep } from '../../src/domain/async.ts';
import { DEFAULTS } from '../../src/domain/settings.ts';
import { startPipeline } from '../../src/pipeline/pipeline.ts';
import { openStore } from '../../src/store/index.ts';
import { withFolder } from '../bench/harness.ts';

const ROWS_PER_SAVE = 100;

/** As in a crawl, arrivals pause while this many wait. */
const MAX_WAITING = 600;

export interface Row {
  id: string;
  title?: string;
  text?: string;
  published?: string;
}

/** Streams rows into a store that several whole pipelines share, and gives each row's story. */
export function groupWithWorkers(rows: Row[], workers: number): Promise<(number | undefined)[]> {
  return withFolder(async (data) => {
    const settings = { ...DEFAULTS, data, allowNetwork: [], timezone: 'UTC', threads: 1 };
    const store = await openStore(settings);
    const start = (): ReturnType<typeof startPipeline> =>
      startPipeline({ store, settings, roles: ['classify', 'cluster'], scheduled: false, warn: console.error });
    const pipelines = await Promise.all(Array.from({ length: workers }, start));
    const ids: number[] = [];
    for (let at = 0; at < rows.length; at += ROWS_PER_SAVE) {
      const arrivals = rows.slice(at, at + ROWS_PER_SAVE).map(({ id, title, text = '', published }) => ({
        document: prepareDocument(id, { kind: 'article', title, text, published }, settings.timezone),
        fetchedAt: Date.now(),
      }));
      ids.push(...(await store.documents.save(arrivals)).map(({ id }) => id));
      while ((await store.tasks.depths()).reduce((sum, { waiting }) => sum + waiting, 0) > MAX_WAITING) await sleep(50);
    }
    await pipelines[0]?.drained(new AbortController().signal);
    await Promise.all(pipelines.map((pipeline) => pipeline.stop()));
    const documents = await store.documents.load(ids);
    await store.close();
    return documents.map(({ story }) => story);
  });
}
