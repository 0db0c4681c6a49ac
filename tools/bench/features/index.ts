import { type Benchmark, CLI, type Figure, measure, withFolder } from '../harness.ts';
import { longThread, pagedThread, sitemap, sources } from './crawled.ts';
import type { Cost } from './doors.ts';
import { stored } from './stored.ts';
import type { Suite } from './suite.ts';

/** For ten times the input, with room for an index's logarithm and for noise. */
const MAX_GROWTH = 13;

/** Longer than this, a user would say that the app hangs. */
const MAX_WAIT_MS = 1000;

const SECONDS = { help: 0.3, search: 1 };

function quick(name: string, { seconds, cpuSeconds }: Cost, limit: number): Figure {
  const measured = `${seconds.toFixed(2)} s, with ${cpuSeconds.toFixed(2)} s of CPU`;
  return { name, measured, target: `${limit} s`, met: seconds < limit };
}

function growth(name: string, small: Cost, large: Cost): Figure {
  const { read = 0, write = 0 } = large.worstMs ?? {};
  const both = (key: 'seconds' | 'cpuSeconds'): string => `${small[key].toFixed(2)}; ${large[key].toFixed(2)} s`;
  const waits = large.worstMs ? `, worst read ${read.toFixed(0)} ms, write ${write.toFixed(0)} ms` : '';
  return {
    name,
    measured: `${both('seconds')}, CPU ${both('cpuSeconds')}${waits}`,
    target: `CPU grows at most ${MAX_GROWTH} times${waits && `, waits under ${MAX_WAIT_MS} ms`}`,
    met: large.cpuSeconds <= small.cpuSeconds * MAX_GROWTH && Math.max(read, write) < MAX_WAIT_MS,
  };
}

async function timeSuite(suite: Suite, door: 'cli' | 'api', scale: number): Promise<Figure[]> {
  const count = Math.ceil((suite.size * scale) / 10);
  const small = await withFolder((folder) => suite[door](folder, count));
  const large = await withFolder((folder) => suite[door](folder, count * 10));
  return Object.entries(large).map(([feature, cost]) => {
    const name = `${door.toUpperCase()} ${feature}, ${count}; ${count * 10} ${suite.unit}`;
    return door === 'cli' && feature === 'search'
      ? quick(name, cost, SECONDS.search)
      : growth(name, small[feature] as Cost, cost);
  });
}

/** Times each feature through the command line and the API, on a small input and on ten times that. */
export const features: Benchmark = async ({ scale }) => {
  const figures = [quick('--help', await measure(CLI, ['--help']), SECONDS.help)];
  for (const suite of [stored, sitemap, sources, pagedThread, longThread])
    for (const door of ['cli', 'api'] as const) figures.push(...(await timeSuite(suite, door, scale)));
  return figures;
};
