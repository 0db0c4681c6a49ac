import type { Run, Source } from '../domain/source.ts';
import type { Store } from '../store/index.ts';
import { HOUR_MS, MINUTE_MS } from '../text/zone.ts';
import { SHORT_RETRY_MS } from './fetch/retry.ts';
import { beginRuns } from './sources.ts';

const MIN_INTERVAL_MS = MINUTE_MS;
const MAX_INTERVAL_MS = 15 * MINUTE_MS;

/** A failing source is never abandoned. */
const MAX_BACK_OFF_MS = 6 * HOUR_MS;

/** Keeps one transaction short when thousands of sources fall due together. */
const RUNS_PER_STEP = 200;

/** Looks sooner after a run that found something, and later after one that did not. */
export function planNextRun(
  source: Source,
  run: Run,
  now: number,
): { failures: number; intervalMs: number; nextRunAt: number } {
  const previous = source.intervalMs ?? MIN_INTERVAL_MS;
  if (run.error) {
    const waitMs = Math.min(MIN_INTERVAL_MS * 2 ** source.failures, MAX_BACK_OFF_MS);
    return { failures: source.failures + 1, intervalMs: previous, nextRunAt: now + waitMs };
  }
  const adapted = Math.round(previous * (run.tallies.stored ? 0.5 : 1.25));
  const intervalMs = Math.min(Math.max(adapted, MIN_INTERVAL_MS), MAX_INTERVAL_MS);
  return { failures: 0, intervalMs, nextRunAt: now + intervalMs };
}

export async function beginDueRuns(store: Store): Promise<void> {
  await beginRuns(store, await store.sources.due(RUNS_PER_STEP));
}

/** Ends the runs that have nothing left but long retries, and plans the next ones. */
export async function finishDrainedRuns(store: Store): Promise<void> {
  const runs = await store.runs.drained(Date.now() + SHORT_RETRY_MS);
  if (!runs.length) return;
  const sources = new Map(
    (await store.sources.list(runs.map((run) => run.sourceId))).map((source) => [source.id, source]),
  );
  await store.runs.finish(
    runs.flatMap((run) => {
      const source = sources.get(run.sourceId);
      return source ? { run, ...planNextRun(source, run, Date.now()) } : [];
    }),
  );
}
