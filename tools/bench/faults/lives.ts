import { isDeepStrictEqual } from 'node:util';
import { spawnCli } from '../../../test/support/cli.ts';

const POLL_MS = 2;

/** One command on a fresh store, which is run again after each kill. */
export interface Trial {
  args: string[];
  /** Rises when the work that is under test has begun in this life. By default that is at once. */
  progress?(): number;
  /** What a last life may say in place of succeeding. */
  excuse?: RegExp;
  /** What must be the same as after an undisturbed run. It throws if work was left undone. */
  outcome(): Promise<unknown>;
}

export type Scenario = () => Promise<Trial>;

export interface Tally {
  kills: number;
  trials: number;
  /** The trials whose outcome was not that of the undisturbed run. */
  differing: number;
}

/** Gives how long the work took, or nothing if the process was killed. */
async function live({ args, progress, excuse }: Trial, killAfterMs?: number): Promise<number | undefined> {
  const before = progress?.();
  const { child, exited } = spawnCli(args);
  let beganAt: number | undefined;
  let killed = false;
  const watch = setInterval(() => {
    if (!progress || progress() !== before) beganAt ??= performance.now();
    if (beganAt && killAfterMs !== undefined && performance.now() - beganAt >= killAfterMs)
      killed ||= child.kill('SIGKILL');
  }, POLL_MS);
  const { code, stderr } = await exited.finally(() => clearInterval(watch));
  if (killed && code !== 0) return undefined;
  if (code !== 0 && !excuse?.test(stderr)) throw new Error(`${args.join(' ')} exited with ${code}: ${stderr}`);
  return performance.now() - (beganAt ?? performance.now());
}

/**
 * Runs a scenario once in peace, then in trials until it has been killed `kills` times. Each kill comes at a random
 * share of the time that the work takes, and a trial ends with the first life that outlasts its moment.
 */
export async function disturb(scenario: Scenario, kills: number, random: () => number): Promise<Tally> {
  const calm = await scenario();
  let spanMs = (await live(calm)) as number;
  const expected = await calm.outcome();
  const tally = { kills: 0, trials: 0, differing: 0 };
  while (tally.kills < kills) {
    const [trial, before] = [await scenario(), tally.kills];
    let tookMs: number | undefined;
    while (tookMs === undefined) {
      tookMs = await live(trial, tally.kills < kills ? random() * spanMs : undefined);
      if (tookMs === undefined) tally.kills++;
    }
    if (tally.kills === before) spanMs = tookMs;
    tally.trials++;
    if (!isDeepStrictEqual(await trial.outcome(), expected)) tally.differing++;
  }
  return tally;
}
