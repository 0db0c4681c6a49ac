import type { FetchResult, HostLease, HostRelease, Target } from '../../domain/frontier.ts';
import { Problem } from '../../domain/problem.ts';
import { renderTarget } from './render.ts';
import { type Courier, requestTarget } from './request.ts';
import { backOffMs, resultOfProblem } from './retry.ts';

/** A host is given back after this long, so that one large site never starves the rest. */
const MAX_VISIT_MS = 2000;

/** Rather than wait longer than this for a host's delay, a connection serves another host. */
const MAX_IDLE_MS = 250;

/** After this many failures in a row the host is at fault, not its pages. */
const TOLERATED_FAILURES = 3;

/** About how many addresses one connection gets through. One that robots.txt forbids takes no time. */
export const targetsPerVisit = (delayMs: number): number => (delayMs > MAX_IDLE_MS ? 4 : 32);

export interface Visit {
  lease: HostLease;
  connections: number;
  signal: AbortSignal;
  /** Resolves when the pipeline has room for another page. */
  room(): Promise<void>;
  deliver(target: Target, result: FetchResult): void;
}

async function fetchTarget(courier: Courier, target: Target, signal: AbortSignal): Promise<FetchResult> {
  if (target.via) return (await import('../connectors/call.ts')).callConnector(courier, target, target.via, signal);
  const isFeed = target.role === 'feed' || target.role === 'archive' || target.role === 'guess';
  return (target.render && !isFeed ? renderTarget : requestTarget)(courier, target, signal);
}

/** Fetches a leased host's addresses for a while, and says when it may be visited again. */
export async function visitHost(
  courier: Courier,
  { lease, connections, signal, room, deliver }: Visit,
): Promise<HostRelease> {
  const { host, token, targets } = lease;
  const { pacer } = courier;
  const pending = [...targets];
  const leaveAt = Date.now() + MAX_VISIT_MS;
  let { failures } = lease;
  let pausedUntil = 0;

  function onProblem(target: Target, problem: Problem): FetchResult {
    const { kind, details } = problem.data;
    const asked = details?.waitMs as number | undefined;
    failures = kind === 'unavailable' ? failures + 1 : 0;
    const blame = details?.hostFailed ? failures : failures - TOLERATED_FAILURES;
    if (blame > 0) pausedUntil = Math.max(pausedUntil, Date.now() + (asked ?? backOffMs(blame - 1)));
    return resultOfProblem(target, problem, asked);
  }

  async function fetchOne(target: Target): Promise<void> {
    try {
      // An API is governed by its rate limits.
      if (!target.via) await courier.checkRobots(new URL(target.url), signal);
      if (pacer.nextAt(host) > Date.now() + MAX_IDLE_MS) pending.length = 0;
      else {
        await room();
        if (pausedUntil || signal.aborted) return;
        deliver(target, await fetchTarget(courier, target, signal));
        failures = 0;
      }
    } catch (error) {
      if (error instanceof Problem) deliver(target, onProblem(target, error));
      else if (!signal.aborted) throw error;
    }
  }

  async function work(): Promise<void> {
    do {
      const target = pending.shift();
      if (!target || pausedUntil || signal.aborted) return;
      await fetchOne(target);
    } while (Date.now() < leaveAt);
  }

  await Promise.all(Array.from({ length: connections }, work));
  return { host, token, failures, pausedUntil, nextAt: Math.max(pacer.nextAt(host), pausedUntil) };
}
