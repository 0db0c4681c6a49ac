import { availableParallelism } from 'node:os';
import { bodiesOf } from '../store/engine/bodies.ts';
import { createLane, type Lane, type LaneOptions } from './lane.ts';
import { createLoad } from './load.ts';
import type { Work } from './thread.ts';

/** More threads than this only wait for the store's one writer. */
const MAX_THREADS = 8;

/** Past its limit, work is taken to hang and its thread is replaced. Real batches of pages take well under a second. */
const LIMITS_MS = { pages: 5000, page: 20_000, training: 3_600_000, other: 120_000 };

/**
 * Analysts read pages too while analysis takes less of their time than this. Past it, storing the documents fills the
 * cores, and one more reader would only compile the extractor again and crowd the caches.
 */
const SPARE_LOAD = 1 / 3;

const TRAINING = new Set<keyof Work>(['adapt', 'findWords', 'learnTopic', 'refreshTopics', 'trainFilter']);

type WorkOf<Name extends keyof Work> = Awaited<ReturnType<Work[Name]>>;

/** The threads that do all costly computing. */
export interface Pool {
  threads: number;
  /** How many of them analyse documents. */
  analysts: number;
  /** `readPages` takes its pages' bodies away from the caller. */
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

/** The one thread that holds the active stories. It makes little garbage. */
export const createStoryThread = (): Pool => createPool(1, { youngMb: 12, yielding: true });

/**
 * Analysis is a quarter of the work, and its dictionaries and models cost a thread 70 MB, so only half of the
 * threads do it. They give way to the readers, which set the pace.
 * Training has threads of its own, so that it holds up no page and gives its memory back.
 */
export function createPool(threads = Math.min(availableParallelism(), MAX_THREADS), options?: LaneOptions): Pool {
  const analysts = Math.max(1, Math.floor(threads / 2));
  const analysing = createLane(analysts, { yielding: threads > analysts, ...options });
  const training = createLane(analysts, { kept: false });
  const general = threads > analysts ? [createLane(threads - analysts, options), analysing] : [analysing];
  const analysis = createLoad(analysts);

  function lanesFor(name: keyof Work): Lane[] {
    if (TRAINING.has(name)) return [training];
    if (name === 'analyzeDocuments') return [analysing];
    return name === 'readPages' && analysis.share() > SPARE_LOAD ? general.slice(0, 1) : general;
  }

  // Work waits here and not in Piscina's queue, so that its clock starts when it has a thread.
  const waiting: { lanes: Lane[]; start(lane: Lane): void }[] = [];
  function take(lanes: Lane[]): Lane | Promise<Lane> {
    const lane = lanes.find(({ free }) => free);
    if (!lane) return new Promise((start) => waiting.push({ lanes, start }));
    lane.free--;
    return lane;
  }
  function giveBack(lane: Lane): void {
    const next = waiting.findIndex(({ lanes }) => lanes.includes(lane));
    if (next < 0) lane.free++;
    else waiting.splice(next, 1)[0]?.start(lane);
  }

  return {
    threads,
    analysts,
    async run(name, ...args) {
      const lane = await take(lanesFor(name));
      const bodies = name === 'readPages' ? bodiesOf(args[0]) : [];
      const load = name === 'analyzeDocuments' ? analysis : undefined;
      load?.change(1);
      try {
        return (await lane.run({ name, args }, limitOf(name, args), bodies)) as never;
      } finally {
        load?.change(-1);
        giveBack(lane);
      }
    },
    close: async () => void (await Promise.all([...general, training].map((lane) => lane.close()))),
  };
}
