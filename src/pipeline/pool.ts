import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { Problem, unpackError } from '../domain/problem.ts';
import type { Work, WorkReply } from './thread.ts';

/** More threads than this only wait for the store's one writer. */
const MAX_THREADS = 8;

/** Far beyond the slowest batch of real pages. Past it the thread is taken to hang, and is replaced. */
const TIMEOUT_MS = 120_000;

/** A page that needs more than this ends its thread, not the process. */
const MAX_HEAP_MB = 2048;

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
  return {
    threads,
    async run(name, ...args) {
      const hung = new AbortController();
      const timer = setTimeout(() => hung.abort(), TIMEOUT_MS);
      try {
        const reply: WorkReply = await piscina.run({ name, args }, { signal: hung.signal });
        if ('error' in reply) throw unpackError(reply.error);
        return reply.result as never;
      } catch (cause) {
        if (!hung.signal.aborted) throw cause;
        throw new Problem(
          'too-large',
          { en: 'The work took too long, and was stopped.', zh: '处理耗时过长，已中止。' },
          { cause },
        );
      } finally {
        clearTimeout(timer);
      }
    },
    close: () => piscina.destroy(),
  };
}
