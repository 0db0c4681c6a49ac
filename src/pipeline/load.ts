/** What happened this long ago counts for a third as much. */
const MEMORY_MS = 2000;

/** The share of recent time that some threads have spent on one kind of work. */
export interface Load {
  share(): number;
  /** A thread begins that work, or with -1 ends it. */
  change(by: 1 | -1): void;
}

/** It begins as if the threads had been busy. */
export function createLoad(threads: number, now = (): number => performance.now()): Load {
  let [mean, running, since] = [1, 0, now()];
  function share(): number {
    const [current, time] = [running / threads, now()];
    mean = current + (mean - current) * Math.exp((since - time) / MEMORY_MS);
    since = time;
    return mean;
  }
  return {
    share,
    change(by) {
      share();
      running += by;
    },
  };
}
