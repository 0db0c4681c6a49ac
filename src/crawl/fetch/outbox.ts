import { createBell, persist, sleep, type Warn } from '../../domain/async.ts';
import type { Fetched, HostRelease } from '../../domain/frontier.ts';
import type { Store } from '../../store/index.ts';

/** Gathers results for one transaction, at a cost in delay that nobody notices. */
const LINGER_MS = 80;

/**
 * Fetching pauses at this many unfinished pages and documents. That is under a second of work for two cores, unless
 * no delay is set, when larger batches matter more.
 */
const MAX_BACKLOG = { paced: 120, unpaced: 480 };

/** Code that has just started runs several times slower, so a paced backlog begins small and grows with each page. */
const WARMING = { backlog: 20, perPage: 0.08 };

/** Collects what the fetchers bring, commits it in batches, and holds them back while the queues are long. */
export interface Outbox {
  add(fetched: Fetched): void;
  /** Resolves once the host's results, and its release, are committed. */
  release(host: HostRelease): Promise<void>;
  /** Resolves when there is room, and takes that for so many pages. */
  room(pages: number): Promise<void>;
}

export function createOutbox(store: Store, paced: boolean, signal: AbortSignal, warn: Warn): Outbox {
  let results: Fetched[] = [];
  let releases: HostRelease[] = [];
  let committed: Promise<void> = Promise.resolve();
  let scheduled = false;
  let limit = paced ? WARMING.backlog : MAX_BACKLOG.unpaced;
  /** How many requests may begin before the backlog is next known. */
  let credit = limit;
  let relief: Promise<void> | undefined;
  const hurry = createBell();

  function learn(backlog = 0): void {
    credit = limit - backlog - results.length;
  }

  async function flush(): Promise<void> {
    await hurry.sleep(LINGER_MS, signal);
    const batch = [results, releases] as const;
    [results, releases, scheduled] = [[], [], false];
    learn(await persist(signal, warn, () => store.frontier.report(...batch)));
  }

  function schedule(): Promise<void> {
    if (!scheduled) committed = committed.then(flush);
    scheduled = true;
    return committed;
  }

  async function lookAgain(): Promise<void> {
    await committed;
    if (credit < 1) {
      await sleep(LINGER_MS, signal);
      await committed;
      learn(await persist(signal, warn, () => store.tasks.backlog()));
    }
    relief = undefined;
  }

  return {
    add(fetched) {
      results.push(fetched);
      if (paced) limit = Math.min(limit + WARMING.perPage, MAX_BACKLOG.paced);
      void schedule();
    },
    release(host) {
      releases.push(host);
      // The host rests until then, which matters only if it could be asked sooner and the pipeline has room.
      if (host.nextAt < Date.now() + LINGER_MS && credit > limit / 4) hurry.ring();
      return schedule();
    },
    async room(pages) {
      while (credit < 1 && !signal.aborted) {
        relief ??= lookAgain();
        await relief;
      }
      credit -= pages;
    },
  };
}
