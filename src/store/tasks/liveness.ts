import { hostname } from 'node:os';
import type { WorkerInfo } from '../../domain/task.ts';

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
export function isGone({ machine, pid, seenAt }: Pick<WorkerInfo, 'machine' | 'pid' | 'seenAt'>): boolean {
  return seenAt < Date.now() - SILENCE_MS || (machine === hostname() && !isRunning(pid));
}
