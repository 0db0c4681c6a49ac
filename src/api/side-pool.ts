import { createPool, type Pool } from '../pipeline/pool.ts';

/** Long enough to span the clicks of someone who edits rules. */
const IDLE_MS = 60_000;

let pool: Pool | undefined;
let running = 0;
let idle: NodeJS.Timeout | undefined;

function release(): void {
  if (--running) return;
  idle = setTimeout(() => {
    void pool?.close();
    pool = undefined;
  }, IDLE_MS).unref();
}

/** Computes for a request in a thread that exists only while it is in use, so that a heavy page delays nobody else. */
export const runAside: Pool['run'] = (name, ...args) => {
  clearTimeout(idle);
  pool ??= createPool(1);
  running++;
  return pool.run(name, ...args).finally(release);
};
