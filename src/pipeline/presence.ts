import { hostname } from 'node:os';
import { repeat, sleep } from '../domain/async.ts';
import type { Role, WorkerInfo } from '../domain/task.ts';
import { isGone } from '../store/tasks/liveness.ts';
import type { Context } from './context.ts';

const BEAT_MS = 2000;

export interface Presence {
  count(role: Role, done: number): void;
  /** Gives up this process's leases. */
  leave(): Promise<void>;
}

/** Tells the other processes that this one lives, and takes over from those that do not. */
export async function announce({ store, worker, leases, warn }: Context, roles: Role[]): Promise<Presence> {
  const self: Omit<WorkerInfo, 'seenAt'> = {
    id: worker,
    machine: hostname(),
    pid: process.pid,
    roles,
    startedAt: Date.now(),
    done: {},
  };
  let suspects: string[] = [];
  const leaving = new AbortController();

  async function beat(): Promise<void> {
    // A claim can commit although its reply is lost. One beat's grace tells that from a reply still on its way.
    const unknown = (await store.workers.beat(self)).filter((token) => !leases.has(token));
    const strays = unknown.filter((token) => suspects.includes(token));
    suspects = unknown;
    if (strays.length) await store.workers.endLeases(strays);
    const gone = (await store.workers.list()).filter((other) => other.id !== worker && isGone(other));
    await store.workers.remove(gone.map((other) => other.id));
  }

  await beat();
  const beating = repeat(leaving.signal, warn, () => sleep(BEAT_MS, leaving.signal).then(beat));
  return {
    count(role, done) {
      self.done[role] = (self.done[role] ?? 0) + done;
    },
    async leave() {
      leaving.abort();
      await beating;
      await store.workers.remove([worker]).catch(warn);
    },
  };
}
