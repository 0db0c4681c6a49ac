import { createRequire } from 'node:module';
import { setFlagsFromString } from 'node:v8';
import type { Transferable } from 'node:worker_threads';
import { Piscina } from 'piscina';
import { Problem, unpackError } from '../domain/problem.ts';
import type { WorkReply, WorkRequest } from './thread.ts';
import { startWatchdog } from './watchdog.ts';

/** A page that needs more than this ends its thread, not the process. */
const MAX_HEAP_MB = 2000;

// V8 would let the main thread's heap reach four times its live size between collections. This is about twice.
setFlagsFromString('--heap-growing-percent=120');
// It would also keep freed pages for some seconds, which adds to every peak.
setFlagsFromString('--no-memory-pool --no-large-page-pool');

/** How long a thread that is not kept waits for more work. */
const IDLE_MS = 2000;

/** Only Linux sets this for one thread, and not for the whole process. */
const NICENESS = process.platform === 'linux' ? 5 : 0;

/** Threads that are given the same kinds of work. */
export interface Lane {
  /** How many of its threads have no work. */
  free: number;
  run(request: WorkRequest, limitMs: number, transferList: Transferable[]): Promise<unknown>;
  close(): Promise<void>;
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

export interface LaneOptions {
  /** Whether the threads wait for work. Otherwise they start for it, and end after it. */
  kept?: boolean;
  /** The heap for new objects. A page's tree needs 24 MB to die young. */
  youngMb?: number;
  /** Whether they give way to other threads when every core is busy. */
  yielding?: boolean;
}

export function createLane(threads: number, { kept = true, youngMb = 24, yielding }: LaneOptions = {}): Lane {
  const piscina = new Piscina({
    filename: createRequire(import.meta.url).resolve('#dist/pipeline/thread.js'),
    minThreads: kept ? threads : 0,
    maxThreads: threads,
    idleTimeout: IDLE_MS,
    recordTiming: false,
    niceIncrement: yielding ? NICENESS : 0,
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB, maxYoungGenerationSizeMb: youngMb },
  });
  // A thread that dies fails its own task, and is replaced.
  piscina.on('error', () => {});
  return {
    free: threads,
    async run(request, limitMs, transferList) {
      const { signal, stop } = startWatchdog(limitMs);
      const reply: WorkReply = await piscina
        // Piscina's types take the wrong overload of `postMessage` for this list.
        .run(request, { signal, transferList: transferList as never })
        .catch((cause) => {
          throw lostThread(signal.aborted, cause);
        })
        .finally(stop);
      if ('error' in reply) throw unpackError(reply.error);
      return reply.result;
    },
    close: () => piscina.destroy(),
  };
}
