import { execFileSync, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, withFolder } from '../bench/harness.ts';

const MAX_OUTPUT_BYTES = 2 ** 30;

export interface EvalOptions {
  /** The folder with `data/` and `tools/score.mjs`. */
  shared: string;
  /** Whether to list what went wrong, on stderr. */
  misses: boolean;
}

export interface Expectation {
  /** The run fails below this. It is a little under the figure last recorded. */
  floor: number;
  target?: number;
  /** The best peer's figure. */
  peer?: number;
}

/** One set, and what is expected on it. */
export interface Suite {
  name: string;
  expected: Record<string, Expectation>;
  /** Gives a figure for each metric in `expected`. */
  run(options: EvalOptions): Promise<Record<string, number>>;
}

/** Runs the built command line, and gives what it prints. */
export function caifeng(args: string[]): string {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    encoding: 'utf8',
    maxBuffer: MAX_OUTPUT_BYTES,
  });
  if (status !== 0) throw new Error(`caifeng ${args.join(' ')} exited with ${status}: ${stderr}`);
  return stdout;
}

/** Scores JSON Lines against a gold file. */
export function score({ shared, misses }: EvalOptions, gold: string, rows: string): Promise<Record<string, number>> {
  return withFolder(async (folder) => {
    const predictions = join(folder, 'predictions.jsonl');
    writeFileSync(predictions, rows);
    const args = [join(shared, 'tools/score.mjs'), gold, predictions, ...(misses ? ['--misses'] : [])];
    return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }));
  });
}
