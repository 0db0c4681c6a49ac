import { randomUUID } from 'node:crypto';
import { vi } from 'vitest';
import { prepareDocument } from '../../src/crawl/prepare.ts';
import { unpackError } from '../../src/domain/problem.ts';
import type { Selection } from '../../src/domain/selection.ts';
import { DEFAULTS } from '../../src/domain/settings.ts';
import { PRIORITY, type Priority, type QueueName, type Task } from '../../src/domain/task.ts';
import type { Context } from '../../src/pipeline/context.ts';
import { share } from '../../src/pipeline/shared.ts';
import { classifyStage } from '../../src/pipeline/stages/classify.ts';
import { jobStage } from '../../src/pipeline/stages/job.ts';
import runWork from '../../src/pipeline/thread.ts';
import type { Knowledge } from '../../src/pipeline/work/analyzer.ts';
import { monitorAnalyzer } from '../../src/pipeline/work/match-monitors.ts';
import type { Store } from '../../src/store/index.ts';
import type { Draft } from './documents.ts';

const pool: Context['pool'] = {
  threads: 1,
  async run(name, ...args) {
    const reply = await runWork({ name, args: structuredClone(args) as never[] });
    if ('error' in reply) throw unpackError(reply.error);
    return reply.result as never;
  },
  close: async () => {},
};

/** The classify, cluster and job stages in the test's own thread, run only when asked, so that it can step in between. */
export async function openDesk(store: Store) {
  // This thread may hold another store's monitors under the same version.
  monitorAnalyzer({ watches: share([], -1) } as Partial<Knowledge> as Knowledge);
  const worker = 'desk';
  const context = { store, pool, worker, settings: { ...DEFAULTS, timezone: 'UTC' } } as Context;
  const handlers = {
    classify: classifyStage(context).handle,
    job: jobStage(context).handle,
    async cluster(tasks: Task[]) {
      const { changes, newcomers, frozen } = await store.stories.loadBatch(tasks);
      await store.stories.commit(worker, tasks, await pool.run('assignStories', newcomers, frozen, changes));
    },
  };

  async function step(queue: QueueName & keyof typeof handlers) {
    const tasks = await store.tasks.claim(worker, queue, 256);
    if (tasks.length) await handlers[queue](tasks);
    return tasks.length;
  }

  async function settle() {
    while ((await step('classify')) + (await step('cluster')) + (await step('job')));
  }

  async function addSource(host: string, tier?: number) {
    const [source] = await store.sources.add([{ key: host, url: `https://${host}/`, tier }]);
    return source!.id;
  }
  const usualSource = await addSource('usual.example');

  /** Stores articles as a crawl does; by default they were published just now. */
  async function arrive(drafts: Draft[], priority: Priority = PRIORITY.fresh) {
    const published = `${new Date().toISOString().slice(0, 19)}+00:00`;
    const arrivals = drafts.map(
      ({ key = randomUUID(), sourceId = usualSource, fetchedAt = Date.now(), ...content }) => ({
        document: prepareDocument(
          key,
          { kind: 'article', text: '', site: 'usual.example', published, ...content },
          'UTC',
        ),
        sourceId,
        fetchedAt,
        priority,
      }),
    );
    return (await store.documents.save(arrivals)).map(({ id }) => id);
  }

  return {
    context,
    step,
    settle,
    addSource,
    arrive,
    async publish(...drafts: Draft[]) {
      const ids = await arrive(drafts);
      await settle();
      return ids;
    },
    /** Waits out the pause that follows a mark. */
    async train() {
      await vi.waitUntil(() => step('job'), { timeout: 10_000, interval: 100 });
      await settle();
    },
    /** The ids of a monitor's matches, in order of arrival. */
    async matched(monitor: number, more: Partial<Selection> = {}) {
      return (await store.search.scan({ monitor, timezone: 'UTC', ...more })).items.map(({ id }) => id);
    },
    /** Oldest first. */
    alerts: async () => (await store.alerts.list({}, 1000)).reverse(),
  };
}
