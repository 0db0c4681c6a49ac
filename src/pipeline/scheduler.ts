import { beginDueRuns, createRunKeeper } from '../crawl/runs.ts';
import { repeat, sleep } from '../domain/async.ts';
import { checkSources, checkSurges } from '../monitor/checks.ts';
import type { Context } from './context.ts';
import { growDictionaryIfDue } from './dictionary.ts';
import { readUnserved } from './focus.ts';
import { sendReports } from './reports.ts';
import { expireOld, fetchImages, pruneRecords } from './upkeep.ts';

/** Something to do at intervals. */
export interface Chore {
  name: string;
  everyMs: number;
  /** Whether it also runs in a process that only finishes what is queued, such as `crawl`. */
  always?: boolean;
  /** Whether it changes the dictionary, a model or a topic, and so rests while the store is frozen. */
  learns?: boolean;
  run(context: Context): Promise<void>;
}

function finishRuns(): Chore['run'] {
  const keep = createRunKeeper();
  return (context) => keep(context.store, context.settings.timezone, (entries) => readUnserved(context, entries));
}

const createChores = (): Chore[] => [
  { name: 'retention', everyMs: 5000, run: expireOld },
  { name: 'learn', everyMs: 30_000, learns: true, run: ({ store }) => store.models.startDueRounds(Date.now()) },
  { name: 'images', everyMs: 2000, run: fetchImages },
  { name: 'begin-runs', everyMs: 500, run: ({ store, settings }) => beginDueRuns(store, settings.timezone) },
  { name: 'finish-runs', everyMs: 200, always: true, run: finishRuns() },
  { name: 'surges', everyMs: 10_000, run: ({ store, settings }) => checkSurges(store, settings.timezone) },
  {
    name: 'awake',
    everyMs: 5000,
    always: true,
    run: async ({ store }) => void (await store.deliveries.stayAwake(Date.now())),
  },
  { name: 'crises', everyMs: 5000, run: ({ store }) => store.rules.crises(Date.now()) },
  { name: 'failing-sources', everyMs: 30_000, run: ({ store }) => checkSources(store) },
  { name: 'dictionary', everyMs: 600_000, learns: true, run: growDictionaryIfDue },
  {
    name: 'topics',
    everyMs: 3_600_000,
    learns: true,
    run: async (context) => (await import('./topics.ts')).refreshDueTopics(context),
  },
  { name: 'reports', everyMs: 10_000, run: sendReports },
  { name: 'prune', everyMs: 600_000, always: true, run: pruneRecords },
];

/** Each chore is a duty, so it runs in one process however many there are, and moves on if that one dies. */
export async function runChores(context: Context, scheduled: boolean): Promise<void> {
  const { store, worker, signal, warn } = context;
  const loop = (chore: Chore): Promise<void> =>
    repeat(signal, warn, async () => {
      const resting = chore.learns && (await store.analysis.frozen());
      if (!resting && (await store.workers.holdDuty(worker, chore.name))) await chore.run(context);
      await sleep(chore.everyMs, signal);
    });
  await Promise.all(
    createChores()
      .filter((chore) => scheduled || chore.always)
      .map(loop),
  );
}
