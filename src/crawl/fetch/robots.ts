import { Problem } from '../../domain/problem.ts';
import type { HttpClient } from '../../net/client.ts';
import { disallowed, fetchRobots, parseRobots, type Robots } from '../../net/robots.ts';
import type { Store } from '../../store/index.ts';
import type { Pacer } from './pace.ts';

/** RFC 9309, 2.4. */
const MAX_AGE_MS = 24 * 3_600_000;
const MAX_CACHED_ORIGINS = 10_000;

interface Known {
  robots: Robots;
  fetchedAt: number;
}

/** Throws a `Problem` unless robots.txt allows the address. */
export type RobotsCheck = (url: URL, signal: AbortSignal) => Promise<void>;

export function createRobotsCheck(store: Store, client: HttpClient, pacer: Pacer): RobotsCheck {
  const cache = new Map<string, Promise<Known>>();

  async function load({ origin, hostname }: URL, signal: AbortSignal): Promise<Known> {
    let stored = await store.robots.get(origin);
    if (!stored || stored.fetchedAt < Date.now() - MAX_AGE_MS) {
      await pacer.turn(hostname, signal);
      const fetched = await fetchRobots(client, origin, signal);
      pacer.answered(hostname);
      if ('unreachable' in fetched) {
        const { kind, message, details } = fetched.unreachable.data;
        throw new Problem(kind, message, { details: { ...details, hostFailed: true, waitMs: fetched.retryAfterMs } });
      }
      stored = { text: fetched.text, fetchedAt: Date.now() };
      await store.robots.put(origin, stored);
    }
    return { robots: parseRobots(origin, stored.text), fetchedAt: stored.fetchedAt };
  }

  async function robotsFor(url: URL, signal: AbortSignal): Promise<Robots> {
    const loading = cache.get(url.origin) ?? load(url, signal);
    cache.set(url.origin, loading);
    if (cache.size > MAX_CACHED_ORIGINS) cache.delete(cache.keys().next().value as string);
    const { robots, fetchedAt } = await loading.catch((error: unknown) => {
      cache.delete(url.origin);
      throw error;
    });
    if (fetchedAt >= Date.now() - MAX_AGE_MS) return robots;
    cache.delete(url.origin);
    return robotsFor(url, signal);
  }

  return async (url, signal) => {
    const robots = await robotsFor(url, signal);
    pacer.slowDown(url.hostname, robots.crawlDelayMs);
    if (!robots.allows(url.href)) throw disallowed(url);
  };
}
