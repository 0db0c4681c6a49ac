import type { PreparedDocument, UnservedEntry } from '../domain/frontier.ts';
import { SOURCE_DEFAULTS, type Source } from '../domain/source.ts';
import type { Store } from '../store/index.ts';
import type { RunPlan } from '../store/sources/runs.ts';
import { MINUTE_MS } from '../text/zone.ts';
import { SHORT_RETRY_MS } from './fetch/retry.ts';
import { nextLookAt, planNextRun } from './schedule.ts';
import { linkTo } from './url.ts';

/** These keep one transaction short when thousands fall due together. */
const RUNS_PER_STEP = 200;
const ENTRIES_PER_STEP = 200;

async function planOf(store: Store, source: Source, timezone?: string): Promise<RunPlan> {
  const { id, url, via, options } = source;
  const now = Date.now();
  const rank = -Math.round(now / 1000);
  return {
    sourceId: id,
    budget: options.maxPages ?? SOURCE_DEFAULTS.maxPages,
    maxLinks: options.maxLinks,
    deadline: options.maxMinutes && now + Math.round(options.maxMinutes * MINUTE_MS),
    pollAt: nextLookAt(source, now, timezone),
    ...(via
      ? await (await import('./connectors/seeds.ts')).connectorSeeds(store, { id, url, via, options }, rank)
      : { seeds: [linkTo(new URL(url), { depth: 0, rank })] }),
  };
}

/** Begins a run for each source. One that has a run under way looks for fresh items in it. */
export async function beginRuns(
  store: Store,
  sources: Source[],
  { asked = false, timezone }: { asked?: boolean; timezone?: string },
): Promise<void> {
  if (!sources.length) return;
  await store.runs.begin(
    await Promise.all(sources.map(async (source) => ({ ...(await planOf(store, source, timezone)), asked }))),
  );
}

export async function beginDueRuns(store: Store, timezone: string): Promise<void> {
  await beginRuns(store, await store.sources.due(RUNS_PER_STEP), { timezone });
}

type ReadEntries = (entries: UnservedEntry[]) => Promise<(PreparedDocument | undefined)[]>;

/** Stores the feed's own text for each page that cannot be had. Returns whether there were any. */
async function keepUnservedEntries(store: Store, horizon: number, read: ReadEntries): Promise<boolean> {
  const entries = await store.frontier.unservedEntries(horizon, ENTRIES_PER_STEP);
  if (!entries.length) return false;
  const documents = await read(entries);
  await store.frontier.keepEntries(entries.map((entry, i) => ({ ...entry, document: documents[i] })));
  return true;
}

/** Ends the runs that have nothing left but long retries, and plans the next ones. */
export async function finishDrainedRuns(store: Store, timezone: string, read: ReadEntries): Promise<void> {
  const horizon = Date.now() + SHORT_RETRY_MS;
  const runs = await store.runs.drained(horizon);
  if ((await keepUnservedEntries(store, horizon, read)) || !runs.length) return;
  const sources = new Map(
    (await store.sources.list(runs.map((run) => run.sourceId))).map((source) => [source.id, source]),
  );
  await store.runs.finish(
    runs.flatMap((run) => {
      const source = sources.get(run.sourceId);
      return source ? { run, ...planNextRun(source, run, Date.now(), timezone) } : [];
    }),
  );
}

export async function pruneRuns(store: Store, signal: AbortSignal): Promise<void> {
  let more = true;
  while (more && !signal.aborted) more = await store.activity.prune(Date.now());
}
