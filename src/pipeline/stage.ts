import { persist, repeat, sleep } from '../domain/async.ts';
import { messageOf } from '../domain/problem.ts';
import type { QueueName, Task } from '../domain/task.ts';
import type { Queue } from '../queue/queue.ts';
import { isOutage } from '../store/engine/outage.ts';
import type { Context } from './context.ts';
import { isLostThread } from './lane.ts';

/** A task that fails again after the last of these waits becomes a dead letter. */
const BACK_OFF_MS = [200, 1000, 5000];

/** A batch is sized to take about this long, so that a slow worker hoards nothing that a fast one could do. */
const BATCH_MS = 1000;

/** How often a process asks for a queue that another is working on alone. */
const DUTY_POLL_MS = 500;

const OUTAGE_MS = 3000;

export function isLastTry({ attempts }: Task): boolean {
  return attempts >= BACK_OFF_MS.length;
}

/** The worker of one queue. */
export interface Stage {
  queue: QueueName;
  /** The most tasks to take at a time. */
  batch: number;
  /** Batches to work on at once. */
  concurrency: number;
  /** Whether only one process may work on the queue, a batch at a time. In a frozen store that goes for all but `deliver`. */
  alone?: boolean;
  /** Commits an outcome for every task, or throws. */
  handle(tasks: Task[]): Promise<void>;
  close?(): Promise<void>;
}

/** A batch that fails is tried a task at a time, so that one bad task holds up no other. */
async function attempt(context: Context, stage: Stage, tasks: Task[]): Promise<void> {
  try {
    await stage.handle(tasks);
  } catch (error) {
    if (isOutage(error)) {
      // It is no fault of the tasks, so it costs them no try. Their leases end with the process if that stops first.
      context.warn(error);
      await sleep(OUTAGE_MS, context.signal);
      return context.signal.aborted ? undefined : attempt(context, stage, tasks);
    }
    const [task] = tasks;
    if (tasks.length > 1 || !task) {
      for (const one of tasks) await attempt(context, stage, [one]);
      return;
    }
    const final = isLastTry(task) || isLostThread(error);
    if (final) context.warn(error);
    const retryAt = final ? undefined : Date.now() + (BACK_OFF_MS[task.attempts] as number);
    await persist(context.signal, context.warn, () => context.store.tasks.fail(task, messageOf(error), retryAt));
  }
}

/** Pulls batches whenever there is room for one, until the signal aborts. */
export async function runStage(
  context: Context,
  queue: Queue,
  stage: Stage,
  onDone: (tasks: number) => void,
): Promise<void> {
  const { store, worker, signal, warn, leases } = context;
  let limit = stage.batch;
  const running = new Set<Promise<void>>();
  await repeat(signal, warn, async () => {
    if (stage.alone || (stage.queue !== 'deliver' && (await store.analysis.frozen()))) {
      await Promise.all(running);
      if (!(await store.workers.holdDuty(worker, stage.queue))) return sleep(DUTY_POLL_MS, signal);
    }
    const { tasks, settle } = await queue.take(stage.queue, { limit, batches: stage.concurrency }, signal);
    const token = tasks[0]?.token;
    if (!token) return;
    const startedAt = performance.now();
    leases.add(token);
    const work = attempt(context, stage, tasks).then(() => {
      const fitting = (tasks.length * BATCH_MS) / (performance.now() - startedAt);
      limit = Math.min(Math.ceil((limit + fitting) / 2), stage.batch);
      running.delete(work);
      leases.delete(token);
      settle();
      onDone(tasks.length);
    });
    running.add(work);
    if (running.size >= stage.concurrency) await Promise.race(running);
  });
  await Promise.all(running);
  await stage.close?.();
}
