import { type Bell, createBell } from '../domain/async.ts';
import { QUEUES, type QueueName } from '../domain/task.ts';
import type { Store } from '../store/index.ts';
import type { Queue } from './queue.ts';

/** Finds retries that have fallen due, and tasks from another process. This process's own are announced at once. */
const POLL_MS = 500;

/** Claims tasks straight from the store. */
export function createEmbeddedQueue(store: Store, worker: string): Queue {
  const bells = Object.fromEntries(QUEUES.map((name) => [name, createBell()])) as Record<QueueName, Bell>;
  const unsubscribe = store.subscribe((event) => event.type === 'tasks' && bells[event.queue].ring());
  return {
    async take(name, { limit }, signal) {
      while (!signal.aborted) {
        const tasks = await store.tasks.claim(worker, name, limit);
        if (tasks.length) return { tasks, settle() {} };
        await bells[name].sleep(POLL_MS, signal);
      }
      return { tasks: [], settle() {} };
    },
    close: async () => unsubscribe(),
  };
}
