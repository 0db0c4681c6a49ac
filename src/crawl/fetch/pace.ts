import { setImmediate } from 'node:timers/promises';
import { sleep } from '../../domain/async.ts';
import type { Turn } from '../../domain/frontier.ts';
import { Problem } from '../../domain/problem.ts';
import type { Settings } from '../../domain/settings.ts';
import type { Store } from '../../store/index.ts';
import { SHORT_RETRY_MS } from './retry.ts';

/** Hosts that were asked longer ago than this many others are forgotten; the store still knows their turn. */
const MAX_REMEMBERED_HOSTS = 10_000;

/** Keeps requests to one host name apart. */
export interface Pacer {
  /** Raises a host's delay to its Crawl-delay. */
  slowDown(host: string, crawlDelayMs?: number): void;
  /** When this process may next ask the host. */
  nextAt(host: string): number;
  /** Waits until the host may be asked. */
  turn(host: string, signal: AbortSignal): Promise<void>;
  /** The delay counts from the end of a response, so that a slow server gets its rest too. */
  answered(host: string): void;
}

/** Hosts that were leased together ask for their turns together, and share one transaction. */
function createBooker(store: Store): (turn: Turn) => Promise<number> {
  let turns: Turn[] = [];
  let booked: Promise<number[]>;
  return async (turn) => {
    if (!turns.length)
      booked = setImmediate().then(() => {
        const all = turns;
        turns = [];
        return store.frontier.bookTurns(all);
      });
    const at = turns.push(turn) - 1;
    return (await booked)[at] as number;
  };
}

export function createPacer(store: Store, { delay, hostDelays = {} }: Settings): Pacer {
  const book = createBooker(store);
  const leastDelays = new Map(Object.entries(hostDelays));
  const leastDelayMs = (host: string): number => leastDelays.get(host) ?? delay;
  const hosts = new Map<string, { delayMs: number; lastAt: number }>();

  function stateOf(host: string): { delayMs: number; lastAt: number } {
    const state = hosts.get(host) ?? { delayMs: leastDelayMs(host), lastAt: 0 };
    hosts.delete(host);
    hosts.set(host, state);
    if (hosts.size > MAX_REMEMBERED_HOSTS) hosts.delete(hosts.keys().next().value as string);
    return state;
  }

  function nextAt(host: string): number {
    const { delayMs, lastAt } = stateOf(host);
    return lastAt + delayMs;
  }

  return {
    nextAt,
    slowDown(host, crawlDelayMs = 0) {
      stateOf(host).delayMs = Math.max(leastDelayMs(host), crawlDelayMs);
    },
    async turn(host, signal) {
      const state = stateOf(host);
      if (!state.delayMs) return;
      const bookedAt = await book({ host, delayMs: state.delayMs });
      if (bookedAt > Date.now() + state.delayMs + SHORT_RETRY_MS) {
        throw new Problem('unavailable', { en: `${host} has asked for a pause.`, zh: `${host} 要求暂停访问。` });
      }
      while (Date.now() < Math.max(bookedAt, nextAt(host))) {
        await sleep(Math.max(bookedAt, nextAt(host)) - Date.now(), signal);
        signal.throwIfAborted();
      }
      state.lastAt = Date.now();
    },
    answered(host) {
      stateOf(host).lastAt = Date.now();
    },
  };
}
