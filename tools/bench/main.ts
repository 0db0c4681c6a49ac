import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { alerts } from './alerts.ts';
import { cluster } from './cluster.ts';
import { extract } from './extract.ts';
import { faults } from './faults/index.ts';
import { features } from './features/index.ts';
import { focus } from './focus.ts';
import { forums } from './forums.ts';
import type { Benchmark } from './harness.ts';
import { hotSpots } from './hot-spots.ts';
import { monitors } from './monitors.ts';
import { latency, manyMonitors, memory, pipeline } from './pipeline.ts';
import { screens } from './screens.ts';
import { search } from './search/index.ts';
import { soak } from './soak.ts';

const BENCHMARKS: Record<string, Benchmark> = {
  extract,
  forums,
  pipeline,
  latency,
  memory,
  'many-monitors': manyMonitors,
  cluster,
  search,
  alerts,
  focus,
  'hot-spots': hotSpots,
  monitors,
  features,
  screens,
  faults,
  soak,
};

const { values, positionals } = parseArgs({
  options: {
    peers: { type: 'string', default: '.cache/peers' },
    scale: { type: 'string', default: '1' },
    store: { type: 'string' },
  },
  allowPositionals: true,
});
const [shared, ...names] = positionals;
if (!shared || names.some((name) => !BENCHMARKS[name])) {
  console.error(
    `usage: npm run bench -- SHARED_DIR [${Object.keys(BENCHMARKS).join('|')}]... [--scale N] [--peers DIR] [--store DIR]`,
  );
  process.exit(2);
}

const options = {
  shared: resolve(shared),
  peers: resolve(values.peers),
  scale: Number(values.scale),
  store: values.store && resolve(values.store),
};
execFileSync(process.execPath, ['scripts/build.mjs', '--if-stale'], { stdio: 'inherit' });
const needsPeers = !names.length || names.includes('pipeline') || names.includes('extract');
if (needsPeers && !existsSync(join(options.peers, 'node/node_modules'))) {
  execFileSync('bash', [join(options.shared, 'peers/install.sh'), options.peers], { stdio: ['ignore', 2, 2] });
}

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`);
for (const [name, benchmark] of Object.entries(BENCHMARKS)) {
  if (names.length && !names.includes(name)) continue;
  console.log(`\n${name}`);
  for (const { name, measured, target, met } of await benchmark(options)) {
    console.log(`  ${name}: ${measured}${target ? ` (target: ${target})` : ''}${met === false ? ' MISSED' : ''}`);
    if (met === false) process.exitCode = 1;
  }
}
