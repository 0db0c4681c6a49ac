import { type Bell, createBell, repeat, sleep, type Warn } from '../../domain/async.ts';
import type { StoreEvent } from '../../domain/event.ts';
import { QUEUES, type QueueName } from '../../domain/task.ts';
import type { Store } from '../../store/index.ts';
import type { Batch, Demand, Queue } from '../queue.ts';
import { createInbox, type Inbox } from './inbox.ts';
import { brokerProblem, type Link, openLink } from './link.ts';
import { resendMissing } from './resend.ts';

const UPKEEP_MS = 1000;

/** Messages arrive one by one. This much patience makes a batch of them. */
const LINGER_MS = 15;

/** A retry due later than this is left to the resender, so that timers do not pile up. */
const MAX_TIMER_MS = 60_000;

/** Carries the ids of tasks between processes. The store stays the truth, so a lost or doubled message costs only time. */
export async function openRabbitQueue(store: Store, worker: string, url: string, warn: Warn): Promise<Queue> {
  const prefix = `caifeng.${await store.state.storeId()}`;
  const connect = (): Promise<Link> =>
    openLink(url, prefix).catch((cause: unknown) => {
      throw brokerProblem(cause);
    });
  let link = await connect();
  const closing = new AbortController();
  const bells = Object.fromEntries(QUEUES.map((name) => [name, createBell()])) as Record<QueueName, Bell>;
  const inboxes = new Map<QueueName, Inbox>();

  function send(event: StoreEvent): void {
    if (event.type !== 'tasks' || link.ended.aborted) return;
    const waitMs = (event.dueAt ?? 0) - Date.now();
    if (waitMs <= 0) link.publish(event, event.ids).catch(link.close);
    else if (waitMs <= MAX_TIMER_MS) setTimeout(send, waitMs, event).unref();
  }
  const unsubscribe = store.subscribe(send);

  const upkeep = repeat(closing.signal, warn, async () => {
    if (link.ended.aborted) {
      link = await connect();
      for (const name of QUEUES) bells[name].ring();
    }
    if (await store.workers.holdDuty(worker, 'resend')) await resendMissing(store, link);
    await sleep(UPKEEP_MS, closing.signal);
  });

  async function collect(name: QueueName, { limit, batches }: Demand, signal: AbortSignal): Promise<Batch | undefined> {
    const known = inboxes.get(name);
    const inbox = known?.link === link ? known : createInbox(link, name, bells[name]);
    inboxes.set(name, inbox);
    if (!link.ended.aborted) await inbox.prefetch(limit * (batches + 1)).catch(link.close);
    if (!inbox.size()) return void (await bells[name].sleep(UPKEEP_MS, signal));
    if (inbox.size() < limit) await sleep(LINGER_MS, signal);
    const { taskIds, acknowledge } = inbox.take(limit);
    const tasks = await store.tasks.claim(worker, name, limit, taskIds).catch((error: unknown) => {
      // What still waits in the store is sent again.
      acknowledge();
      throw error;
    });
    return tasks.length ? { tasks, settle: acknowledge } : void acknowledge();
  }

  return {
    async take(name, demand, signal) {
      while (!signal.aborted) {
        const batch = await collect(name, demand, signal);
        if (batch) return batch;
      }
      return { tasks: [], settle() {} };
    },
    async close() {
      closing.abort();
      unsubscribe();
      await upkeep;
      await link.close();
    },
  };
}
