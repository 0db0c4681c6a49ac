import { prepareDocument } from '../../src/crawl/prepare.ts';
import { DEFAULTS } from '../../src/domain/settings.ts';
import { PRIORITY, type Role } from '../../src/domain/task.ts';
import { startPipeline } from '../../src/pipeline/pipeline.ts';
import { openStore, type Store } from '../../src/store/index.ts';
import { type Benchmark, withFolder } from './harness.ts';
import { syntheticNews } from './synthetic-news.ts';

const ARRIVALS = { warmUp: 1000, timed: 3000 };
const timezone = 'Asia/Shanghai';

type Use<T> = (store: Store, drain: () => Promise<void>) => Promise<T>;

export async function withStages<T>(data: string, roles: Role[], use: Use<T>): Promise<T> {
  const store = await openStore({ data });
  const settings = { ...DEFAULTS, data, allowNetwork: [], timezone };
  const pipeline = await startPipeline({ store, settings, roles, scheduled: false, warn: console.error });
  try {
    return await use(store, () => pipeline.drained(new AbortController().signal));
  } finally {
    await pipeline.stop();
    await store.close();
  }
}

function withAnalysis<T>(roles: Role[], use: Use<T>): Promise<T> {
  return withFolder((data) => withStages(data, roles, use));
}

/** The CPU of storing, classifying and clustering fresh articles, with their matches and alerts. */
function timeArrivals(monitors: number): Promise<{ ms: number; alerts: number }> {
  return withAnalysis(['classify', 'cluster', 'job'], async (store, drain) => {
    const news = syntheticNews();
    const [source] = await store.sources.add([{ key: 'news', url: 'https://news.example/' }]);
    for (let id = 0; id < monitors; id++)
      await store.monitors.add({
        name: `品牌${id}号`,
        query: `(品牌${id}号 OR brand${id}) -招聘广告`,
        masks: [`品牌${id}号楼`],
      });
    const arrive = async (from: number, count: number): Promise<number> => {
      const arrivals = Array.from({ length: count }, (_, index) => {
        const document = { ...news.document(1), published: new Date().toISOString() };
        // With a thousand monitors, every other article leads with one of them.
        if (index % 2) document.text = `品牌${(((from + index) * 7919) >> 1) % 1000}号${document.text}`;
        const prepared = prepareDocument(`${from + index}`, document, timezone);
        return { document: prepared, sourceId: source?.id, fetchedAt: Date.now(), priority: PRIORITY.fresh };
      });
      await drain();
      const before = process.cpuUsage();
      await store.documents.save(arrivals);
      await drain();
      const { user, system } = process.cpuUsage(before);
      return (user + system) / 1000 / count;
    };
    await arrive(0, ARRIVALS.warmUp);
    const ms = await arrive(ARRIVALS.warmUp, ARRIVALS.timed);
    const { info, warning, critical } = await store.alerts.count({});
    return { ms, alerts: info + warning + critical };
  });
}

export const monitors: Benchmark = async () => {
  const [one, many] = [await timeArrivals(1), await timeArrivals(1000)];
  const measured = `${many.ms.toFixed(2)} ms of CPU a document against ${one.ms.toFixed(2)}, with ${many.alerts} alerts`;
  return [{ name: '1,000 monitors against one', measured }];
};
