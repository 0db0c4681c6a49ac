/** Hears of a failure that no caller is waiting for. */
export type Warn = (error: unknown) => void;

/** How long a loop rests after the store or the broker has failed. */
const RECOVERY_MS = 1000;

/** A sleep that can be cut short. A ring that comes while nobody sleeps ends the next sleep at once. */
export interface Bell {
  ring(): void;
  sleep(ms: number, signal?: AbortSignal): Promise<void>;
}

export function createBell(): Bell {
  const sleepers = new Set<() => void>();
  let rung = false;
  return {
    ring() {
      rung = sleepers.size === 0;
      for (const wake of sleepers) wake();
    },
    sleep(ms, signal) {
      const skip = rung || signal?.aborted;
      rung = false;
      if (skip) return Promise.resolve();
      return new Promise((resolve) => {
        const wake = (): void => {
          clearTimeout(timer);
          sleepers.delete(wake);
          signal?.removeEventListener('abort', wake);
          resolve();
        };
        const timer = setTimeout(wake, Math.max(0, ms));
        sleepers.add(wake);
        signal?.addEventListener('abort', wake);
      });
    },
  };
}

/** Ends early, without throwing, when the signal aborts. */
export function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  return createBell().sleep(ms, signal);
}

/** Runs a step again and again until the signal aborts. A failure is reported, and the loop goes on. */
export async function repeat(signal: AbortSignal, warn: Warn, step: () => Promise<void>): Promise<void> {
  while (!signal.aborted) {
    try {
      await step();
    } catch (error) {
      if (!signal.aborted) warn(error);
      await sleep(RECOVERY_MS, signal);
    }
  }
}

/** Tries until it succeeds. Once the signal has aborted, a failure is final and gives `undefined`. */
export async function persist<T>(signal: AbortSignal, warn: Warn, attempt: () => Promise<T>): Promise<T | undefined> {
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      warn(error);
      if (signal.aborted) return undefined;
      await sleep(RECOVERY_MS, signal);
    }
  }
}
