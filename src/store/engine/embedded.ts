import { mkdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { messageOf, Problem, unpackError } from '../../domain/problem.ts';
import type { Call, Engine, Outcome } from './engine.ts';
import type { ThreadReply, ThreadRequest } from './sqlite-thread.ts';

export const STORE_FILE = 'caifeng.db';

/** Enough that a slow chart holds up neither the pipeline nor a search. */
const MAX_READERS = 3;

/** A thread costs 30 MB, so another starts only when all have been stuck on one request for this long. */
const STUCK_MS = 50;

/** Page bodies pass through, and are freed only when the young heap fills. V8's own size would let them pile up. */
const YOUNG_HEAP_MB = 12;

interface Thread {
  ask(request: ThreadRequest): Promise<Outcome>;
  /** How long it has been on its current request; negative if it has none. */
  busyMs(): number;
  close(): Promise<void>;
}

function startThread(file: string): Thread {
  const script = createRequire(import.meta.url).resolve('#dist/store/engine/sqlite-thread.js');
  const worker = new Worker(script, { workerData: file, resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MB } });
  const waiting: { resolve(outcome: Outcome): void; reject(error: unknown): void }[] = [];
  let ended: unknown;
  // Starting up is not being stuck.
  let busySince = Number.POSITIVE_INFINITY;
  const end = (error: unknown): void => {
    ended ??= error;
    for (const caller of waiting.splice(0)) caller.reject(ended);
  };
  worker.on('error', end).on('exit', () => end(new Error('The store is closed')));
  worker.on('message', (reply: ThreadReply) => {
    const caller = waiting.shift();
    busySince = performance.now();
    if ('error' in reply) caller?.reject(unpackError(reply.error));
    else caller?.resolve(reply.outcome);
  });
  const ask: Thread['ask'] = (request) =>
    new Promise((resolve, reject) => {
      if (ended) return reject(ended);
      worker.postMessage(request);
      if (!waiting.length) busySince = Math.max(busySince, performance.now());
      waiting.push({ resolve, reject });
    });
  return {
    ask,
    busyMs: () => (waiting.length ? Math.max(0, performance.now() - busySince) : -1),
    async close() {
      // A connection that never opened has nothing to close.
      await ask('close').catch(() => {});
      await worker.terminate();
    },
  };
}

function cannotOpen(folder: string, cause: unknown): Problem {
  if (cause instanceof Problem) return cause;
  const { en, zh } = messageOf(cause);
  const message = { en: `Cannot open the data folder ${folder}: ${en}.`, zh: `无法打开数据目录 ${folder}：${zh}。` };
  return new Problem('invalid', message, { cause });
}

/** SQLite blocks its thread, so one thread writes, others read, and the caller's never waits. */
export async function openEmbedded(folder: string, maxReaders = MAX_READERS): Promise<Engine> {
  const file = join(folder, STORE_FILE);
  const writer = startThread(file);
  // It loads its code while the writer does, and touches the file only when it is first asked.
  const readers = [startThread(file)];
  let writes: Set<string>;
  let closed = false;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    writes = new Set((await writer.ask('open')).result as string[]);
  } catch (error) {
    await Promise.all([writer, ...readers].map((thread) => thread.close()));
    throw cannotOpen(folder, error);
  }

  /** Reads wait here for the first free thread, so that a short one is never stuck behind a chart. */
  const waiting: (() => void)[] = [];

  function freeReader(): Thread | undefined {
    // After the close, the writer refuses, where a new reader would keep the process alive.
    if (closed) return writer;
    if (readers.length < maxReaders && readers.every((thread) => thread.busyMs() > STUCK_MS))
      readers.push(startThread(file));
    return readers.find((thread) => maxReaders === 1 || thread.busyMs() < 0);
  }

  async function read(call: Call): Promise<Outcome> {
    let reader = freeReader();
    for (; !reader; reader = freeReader()) await new Promise<void>((wake) => waiting.push(wake));
    return reader.ask(call).finally(() => waiting.shift()?.());
  }

  return {
    run: (call) => (writes.has(`${call.group}.${call.name}`) ? writer.ask(call) : read(call)),
    async close() {
      closed = true;
      // The last connection to close folds the write-ahead log into the main file.
      await Promise.all(readers.map((thread) => thread.close()));
      await writer.close();
    },
  };
}
