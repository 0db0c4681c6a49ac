import { createBell, persist, sleep, type Warn } from '../../domain/async.ts';
import type { Fetched, HostRelease } from '../../domain/frontier.ts';
import type { Store } from '../../store/index.ts';

/** Gathers results for one transaction, at a cost in delay that nobody notices. */
const LINGER_MS = 80;

/** Fetching pauses above this many waiting pages and documents, which is under a second of work for two cores. */
const MAX_BACKLOG = 160;

/** Collects what the fetchers bring, commits it in batches, and holds them back while the queues are long. */
export interface Outbox {
  add(fetched: Fetched): void;
  /** Resolves once the host's results, and its release, are committed. */
  release(host: HostRelease): Promise<void>;
  room(): Promise<void>;
}

export function createOutbox(store: Store, signal: AbortSignal, warn: Warn): Outbox {
  let results: Fetched[] = [];
  let releases: HostRelease[] = [];
  let committed: Promise<void> = Promise.resolve();
  let scheduled = false;
  let backlog = 0;
  let relief: Promise<void> | undefined;
  const hurry = createBell();

  async function flush(): Promise<void> {
    await hurry.sleep(LINGER_MS, signal);
    const batch = [results, releases] as const;
    [results, releases, scheduled] = [[], [], false];
    backlog += batch[0].length;
    backlog = (await persist(signal, warn, () => store.frontier.report(...batch))) ?? 0;
  }

  function schedule(): Promise<void> {
    if (!scheduled) committed = committed.then(flush);
    scheduled = true;
    return committed;
  }

  const full = (): boolean => backlog + results.length > MAX_BACKLOG && !signal.aborted;

  async function awaitRelief(): Promise<void> {
    while (full()) {
      await committed;
      await sleep(LINGER_MS, signal);
      backlog = (await persist(signal, warn, () => store.tasks.backlog())) ?? 0;
    }
    relief = undefined;
  }

  return {
    add(fetched) {
      results.push(fetched);
      void schedule();
    },
    release(host) {
      releases.push(host);
      // The host rests until then, which matters only if it could be asked sooner and the pipeline has room.
      if (host.nextAt < Date.now() + LINGER_MS && backlog < MAX_BACKLOG / 2) hurry.ring();
      return schedule();
    },
    async room() {
      if (full()) relief ??= awaitRelief();
      await relief;
    },
  };
}
