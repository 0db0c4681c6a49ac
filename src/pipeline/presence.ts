import { hostname } from 'node:os';
import { repeat, sleep } from '../domain/async.ts';
import type { Role, WorkerInfo } from '../domain/task.ts';
import type { Context } from './context.ts';

const BEAT_MS = 2000;

/** A worker that has been silent for this long loses its leases. */
const SILENCE_MS = 20_000;

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks, on Windows too.
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** On our own machine there is no need to wait out the silence. */
function isGone({ machine, pid, seenAt }: WorkerInfo): boolean {
  return seenAt < Date.now() - SILENCE_MS || (machine === hostname() && !isRunning(pid));
}

export interface Presence {
  count(role: Role, done: number): void;
  /** Gives up this process's leases. */
  leave(): Promise<void>;
}

/** Tells the other processes that this one lives, and takes over from those that do not. */
export async function announce({ store, worker, warn }: Context, roles: Role[]): Promise<Presence> {
  const self: Omit<WorkerInfo, 'seenAt'> = {
    id: worker,
    machine: hostname(),
    pid: process.pid,
    roles,
    startedAt: Date.now(),
    done: {},
  };
  const leaving = new AbortController();

  async function beat(): Promise<void> {
    await store.workers.beat(self);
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
