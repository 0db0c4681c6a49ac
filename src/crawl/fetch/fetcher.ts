import { createBell, repeat, sleep, type Warn } from '../../domain/async.ts';
import type { HostLease, HostRelease } from '../../domain/frontier.ts';
import type { Settings } from '../../domain/settings.ts';
import { createRenderer } from '../../net/browser.ts';
import type { HttpClient } from '../../net/client.ts';
import type { Store } from '../../store/index.ts';
import { createOutbox } from './outbox.ts';
import { createPacer } from './pace.ts';
import type { Courier } from './request.ts';
import { backOffMs } from './retry.ts';
import { createRobotsCheck } from './robots.ts';
import { targetsPerVisit, visitHost } from './visit.ts';

/** Finds work that another process has added. This process's own is announced at once. */
const POLL_MS = 500;

/** Hosts that become ready within this share of their delay are leased in one transaction. */
const GATHER = { share: 0.1, maxMs: 50 };

export interface FetcherOptions {
  store: Store;
  client: HttpClient;
  settings: Settings;
  worker: string;
  leases: Set<string>;
  signal: AbortSignal;
  warn: Warn;
  onFetched(): void;
}

export function createCourier(store: Store, client: HttpClient, settings: Settings): Courier {
  const pacer = createPacer(store, settings);
  return {
    store,
    client,
    renderer: createRenderer(client),
    pacer,
    checkRobots: createRobotsCheck(store, client, pacer),
  };
}

/** Leases as many hosts as it has connections for and visits them, until the signal aborts. */
export async function runFetcher({
  store,
  client,
  settings,
  worker,
  leases: held,
  signal,
  warn,
  onFetched,
}: FetcherOptions): Promise<void> {
  const courier = createCourier(store, client, settings);
  const outbox = createOutbox(store, settings.delay > 0, signal, warn);
  const connections = Math.min(settings.hostConnections, settings.connections);
  let freeSlots = Math.floor(settings.connections / connections);
  const visits = new Set<Promise<void>>();
  const bell = createBell();
  const unsubscribe = store.subscribe((event) => event.type === 'frontier' && bell.ring());

  async function visit(lease: HostLease): Promise<void> {
    const { host, token, failures } = lease;
    freeSlots--;
    const release = await visitHost(courier, {
      lease,
      connections,
      signal,
      room: () => outbox.room(1),
      deliver(target, result) {
        outbox.add({ host, token, target, result });
        onFetched();
      },
    }).catch((error: unknown): HostRelease => {
      warn(error);
      return { host, token, failures, pausedUntil: 0, nextAt: Date.now() + backOffMs(1) };
    });
    // The connection can serve another host while this one's results are committed.
    freeSlots++;
    bell.ring();
    await outbox.release(release);
  }

  await repeat(signal, warn, async () => {
    await outbox.room(0);
    if (!freeSlots) return bell.sleep(POLL_MS, signal);
    const { leases, wakeAt } = await store.frontier.claim(
      worker,
      freeSlots,
      connections * targetsPerVisit(settings.delay),
    );
    for (const lease of leases) {
      held.add(lease.token);
      const running = visit(lease).finally(() => {
        held.delete(lease.token);
        visits.delete(running);
        bell.ring();
      });
      visits.add(running);
    }
    if (settings.delay) await sleep(Math.min(settings.delay * GATHER.share, GATHER.maxMs), signal);
    await bell.sleep(Math.min(POLL_MS, (wakeAt ?? Number.POSITIVE_INFINITY) - Date.now()), signal);
  });
  await Promise.all(visits);
  await courier.renderer.close();
  unsubscribe();
}
