import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { Expectation } from './harness.ts';
import { SUITES } from './suites.ts';

const WIDTHS = [24, 12, 9, 10, 7, 6];

function printRow(cells: string[]): void {
  console.log(
    cells
      .map((cell, at) => cell.padEnd(WIDTHS[at] ?? 0))
      .join(' ')
      .trimEnd(),
  );
}

function verdict(figure: number | undefined, { floor, target = 0 }: Expectation): string {
  if (figure === undefined || figure < floor) return 'BELOW FLOOR';
  return figure < target ? 'below target' : '';
}

const { values, positionals } = parseArgs({ options: { misses: { type: 'boolean' } }, allowPositionals: true });
const [shared, ...names] = positionals;
const known = SUITES.map(({ name }) => name);
if (!shared || !existsSync(join(shared, 'tools/score.mjs')) || names.some((name) => !known.includes(name))) {
  console.error(`usage: npm run eval -- SHARED_DIR [SET]... [--misses]
SHARED_DIR holds data/ and tools/score.mjs. The sets are ${known.join(', ')}.`);
  process.exit(2);
}

execFileSync(process.execPath, ['scripts/build.mjs', 'server', '--if-stale'], { stdio: 'inherit' });
printRow(['set', 'metric', 'Caifeng', 'best peer', 'target', 'floor']);
for (const suite of SUITES) {
  if (names.length && !names.includes(suite.name)) continue;
  const figures = await suite.run({ shared: resolve(shared), misses: values.misses ?? false });
  for (const [metric, expected] of Object.entries(suite.expected)) {
    const note = verdict(figures[metric], expected);
    const numbers = [figures[metric], expected.peer, expected.target, expected.floor].map((n) => n?.toFixed(3) ?? '');
    printRow([suite.name, metric, ...numbers, note]);
    if (note === 'BELOW FLOOR') process.exitCode = 1;
  }
}
