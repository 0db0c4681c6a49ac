const TICK_MS = 500;

/** So that work which hangs without computing still ends, ten times later. */
const LEAST_SHARE = 0.1;

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/**
 * Aborts once the process has been busy for `limitMs`. The wall clock would blame the work for a machine that is
 * overloaded or asleep.
 */
export function startWatchdog(limitMs: number): { signal: AbortSignal; stop(): void } {
  const expired = new AbortController();
  let [spent, before] = [0, cpuMs()];
  const timer = setInterval(() => {
    const now = cpuMs();
    spent += Math.min(Math.max(now - before, TICK_MS * LEAST_SHARE), TICK_MS);
    before = now;
    if (spent >= limitMs) expired.abort();
  }, TICK_MS);
  return { signal: expired.signal, stop: () => clearInterval(timer) };
}
