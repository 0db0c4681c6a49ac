import type { Warn } from '../domain/async.ts';
import { messageOf } from '../domain/problem.ts';
import { type Pipeline, type PipelineOptions, startPipeline } from '../pipeline/pipeline.ts';
import { reportFailure } from './terminal.ts';

/** An outage makes every loop fail alike, each second. */
const REPEAT_AFTER_MS = 30_000;

function createWarner(): Warn {
  const said = new Set<string>();
  return (error) => {
    const { en } = messageOf(error);
    if (said.has(en)) return;
    said.add(en);
    setTimeout(() => said.delete(en), REPEAT_AFTER_MS).unref();
    reportFailure(error);
  };
}

/** Aborts on Ctrl-C or a request to terminate. A second one ends the process at once, which loses nothing either. */
export function untilInterrupted(): AbortSignal {
  const interrupted = new AbortController();
  const names = ['SIGINT', 'SIGTERM'] as const;
  const interrupt = (): void => {
    for (const name of names) process.off(name, interrupt);
    interrupted.abort();
  };
  for (const name of names) process.on(name, interrupt);
  return interrupted.signal;
}

export async function withPipeline<T>(
  options: Omit<PipelineOptions, 'warn'>,
  use: (pipeline: Pipeline) => Promise<T>,
): Promise<T> {
  const pipeline = await startPipeline({ ...options, warn: createWarner() });
  try {
    return await use(pipeline);
  } finally {
    await pipeline.stop();
  }
}
