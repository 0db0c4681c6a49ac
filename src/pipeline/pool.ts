import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { Problem, unpackError } from '../domain/problem.ts';
import type { Work, WorkReply } from './thread.ts';
import { startWatchdog } from './watchdog.ts';

/** More threads than this only wait for the store's one writer. */
const MAX_THREADS = 8;

/** Past its limit, work is taken to hang and its thread is replaced. Real batches of pages take well under a second. */
const LIMITS_MS = { pages: 5000, page: 20_000, training: 3_600_000, other: 120_000 };

const TRAINING = new Set<keyof Work>(['adapt', 'findWords', 'learnTopic', 'refreshTopics', 'trainFilter']);

/**
 * A page that needs more than this ends its thread, not the process.
 * From 2,048 up, V8 lets a heap grow to four times its live size between collections; below, to twice.
 */
const MAX_HEAP_MB = 2000;

type WorkOf<Name extends keyof Work> = Awaited<ReturnType<Work[Name]>>;

/** The threads that do all costly computing. */
export interface Pool {
  threads: number;
  run<Name extends keyof Work>(
    name: Name,
    ...args: Parameters<WorkOf<Name>>
  ): Promise<Awaited<ReturnType<WorkOf<Name>>>>;
  close(): Promise<void>;
}

/** Pages that overrun together are tried again one at a time, so only the limit for one page is final. */
function limitOf(name: keyof Work, [input]: unknown[]): number {
  if (name === 'readPages') return (input as unknown[]).length > 1 ? LIMITS_MS.pages : LIMITS_MS.page;
  return TRAINING.has(name) ? LIMITS_MS.training : LIMITS_MS.other;
}

function lostThread(hung: boolean, cause: unknown): Problem {
  const message = hung
    ? { en: 'The work took too long, and was stopped.', zh: '处理耗时过长，已中止。' }
    : { en: 'The work ran out of memory or crashed, and was stopped.', zh: '处理时内存不足或发生崩溃，已中止。' };
  return new Problem('too-large', message, { cause, details: { lostThread: true } });
}

/** Whether work hung or crashed its thread, as the same input would again. */
export function isLostThread(error: unknown): error is Problem {
  return error instanceof Problem && error.data.details?.lostThread === true;
}

export function createPool(threads = Math.min(availableParallelism(), MAX_THREADS)): Pool {
  const piscina = new Piscina({
    filename: createRequire(import.meta.url).resolve('#dist/pipeline/thread.js'),
    minThreads: threads,
    maxThreads: threads,
    recordTiming: false,
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB },
  });
  // A thread that dies fails its own task, and is replaced.
  piscina.on('error', () => {});
  // Work waits here and not in Piscina's queue, so that its clock starts when it has a thread.
  const waiting: (() => void)[] = [];
  let given = 0;
  return {
    threads,
    async run(name, ...args) {
      if (++given > threads) await new Promise<void>((start) => waiting.push(start));
      const { signal, stop } = startWatchdog(limitOf(name, args));
      try {
        const reply: WorkReply = await piscina.run({ name, args }, { signal }).catch((cause) => {
          throw lostThread(signal.aborted, cause);
        });
        if ('error' in reply) throw unpackError(reply.error);
        return reply.result as never;
      } finally {
        stop();
        given--;
        waiting.shift()?.();
      }
    },
    close: () => piscina.destroy(),
  };
}
