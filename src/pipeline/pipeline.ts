import { randomUUID } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { runFetcher } from '../crawl/fetch/fetcher.ts';
import { SHORT_RETRY_MS } from '../crawl/fetch/retry.ts';
import { sleep, type Warn } from '../domain/async.ts';
import type { Settings } from '../domain/settings.ts';
import { QUEUES, ROLES, type Role } from '../domain/task.ts';
import { createClient } from '../net/client.ts';
import { openQueue } from '../queue/index.ts';
import type { Store } from '../store/index.ts';
import type { Context } from './context.ts';
import { createPool } from './pool.ts';
import { announce } from './presence.ts';
import { runChores } from './scheduler.ts';
import { runStage, type Stage } from './stage.ts';
import { classifyStage } from './stages/classify.ts';
import { clusterStage } from './stages/cluster.ts';
import { deliverStage } from './stages/deliver.ts';
import { extractStage } from './stages/extract.ts';
import { jobStage } from './stages/job.ts';

const STAGES: ((context: Context) => Stage)[] = [extractStage, classifyStage, clusterStage, deliverStage, jobStage];

const DRAIN_POLL_MS = 50;

export interface PipelineOptions {
  store: Store;
  settings: Settings;
  /** By default all. */
  roles?: readonly Role[];
  /** Whether to begin runs and other work by the clock. Without it, the pipeline only finishes what is asked of it. */
  scheduled: boolean;
  warn: Warn;
}

export interface Pipeline {
  context: Context;
  /** Resolves when the queues hold nothing but long retries and dead letters, or the signal aborts. */
  drained(signal: AbortSignal): Promise<void>;
  /** Finishes the batches in hand. All else stays in the store for the next start. */
  stop(): Promise<void>;
}

export async function startPipeline({
  store,
  settings,
  roles = ROLES,
  scheduled,
  warn,
}: PipelineOptions): Promise<Pipeline> {
  const stopping = new AbortController();
  const { signal } = stopping;
  // Every request and every sleep listens.
  setMaxListeners(0, signal);
  const client = createClient(settings);
  const worker = randomUUID();
  const queue = await openQueue(store, worker, settings, warn);
  const context: Context = {
    store,
    settings,
    client,
    pool: createPool(settings.threads),
    worker,
    leases: new Set(),
    signal,
    warn,
  };
  const presence = await announce(context, [...roles]);

  const loops = STAGES.map((create) => create(context))
    .filter((stage) => roles.includes(stage.queue))
    .map((stage) => runStage(context, queue, stage, (done) => presence.count(stage.queue, done)));
  if (roles.includes('fetch')) loops.push(runFetcher({ ...context, onFetched: () => presence.count('fetch', 1) }));
  loops.push(runChores(context, scheduled));

  return {
    context,
    async drained(until) {
      const queues = QUEUES.filter((name) => roles.includes(name));
      while (!until.aborted && (await store.tasks.pending(queues, Date.now() + SHORT_RETRY_MS)))
        await sleep(DRAIN_POLL_MS, until);
    },
    async stop() {
      stopping.abort();
      await Promise.all(loops);
      await Promise.all([queue.close(), client.close(), context.pool.close()]);
      await presence.leave();
    },
  };
}
