import type { PreparedDocument, UnservedEntry } from '../domain/frontier.ts';
import { SOURCE_DEFAULTS, type Source } from '../domain/source.ts';
import type { Store } from '../store/index.ts';
import type { IdRange } from '../store/search/text-index.ts';
import type { RunPlan } from '../store/sources/runs.ts';
import { MINUTE_MS } from '../text/zone.ts';
import { SHORT_RETRY_MS } from './fetch/retry.ts';
import { nextLookAt, planNextRun } from './schedule.ts';
import { linkTo } from './url.ts';

/** These keep one transaction short when thousands fall due together. */
const RUNS_PER_STEP = 200;
const ENTRIES_PER_STEP = 200;
const CHECKED_PER_STEP = 300;

/** Between which other runs are looked at. Each parcel is a transaction. */
const PARCELS_PER_STEP = 10;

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
  for (let at = 0; at < sources.length; at += RUNS_PER_STEP) {
    const plans = sources.slice(at, at + RUNS_PER_STEP).map((source) => planOf(store, source, timezone));
    await store.runs.begin((await Promise.all(plans)).map((plan) => ({ ...plan, asked })));
  }
}

export async function beginDueRuns(store: Store, timezone: string): Promise<void> {
  await beginRuns(store, await store.sources.due(RUNS_PER_STEP), { timezone });
}

type ReadEntries = (entries: UnservedEntry[]) => Promise<(PreparedDocument | undefined)[]>;

/** Stores the feed's own text for each page that cannot be had. Returns whether there were any. */
async function keepUnservedEntries(store: Store, horizon: number, among: IdRange, read: ReadEntries): Promise<boolean> {
  const entries = await store.frontier.unservedEntries(horizon, ENTRIES_PER_STEP, among);
  if (!entries.length) return false;
  const documents = await read(entries);
  await store.frontier.keepEntries(entries.map((entry, i) => ({ ...entry, document: documents[i] })));
  return true;
}

/** Ends the runs that have nothing left but long retries, and plans the next ones. */
async function finishDrainedRuns(store: Store, among: IdRange, timezone: string, read: ReadEntries): Promise<void> {
  const horizon = Date.now() + SHORT_RETRY_MS;
  const runs = await store.runs.drained(horizon, among);
  if ((await keepUnservedEntries(store, horizon, among, read)) || !runs.length) return;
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

/** Each call looks after some of the open runs, in turn, so that it costs the same however many there are. */
export function createRunKeeper(): (store: Store, timezone: string, read: ReadEntries) => Promise<void> {
  let after = 0;
  return async (store, timezone, read) => {
    for (let count = 0; count < PARCELS_PER_STEP && (await store.frontier.admitParcel());) count++;
    const among = await store.runs.nextOpen(after, CHECKED_PER_STEP);
    after = among?.last ?? 0;
    if (among) await finishDrainedRuns(store, among, timezone, read);
  };
}
