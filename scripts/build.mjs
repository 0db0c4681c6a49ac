import { chmodSync, existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { binOf, changedAt, root, runNode } from './run.mjs';

const dist = join(root, 'dist');

function buildServer() {
  for (const entry of readdirSync(dist)) {
    if (entry !== 'web' && entry !== '.web') rmSync(join(dist, entry), { recursive: true });
  }
  runNode(binOf('rolldown'), ['--config', '--logLevel', 'warn'], 'ignore');
  chmodSync(join(dist, 'cli/main.js'), 0o755);
}

const PARTS = {
  server: { inputs: ['src', 'rolldown.config.ts'], build: buildServer },
  web: { inputs: ['web', 'src/domain'], build: () => runNode(binOf('vite'), ['build', 'web', '--logLevel', 'warn']) },
};

// In a global install from git, npm prepares its clone as a global package, and so gives it nothing to build with.
if (!existsSync(join(root, 'node_modules'))) {
  runNode(process.env.npm_execpath, ['ci', '--global=false', `--prefix=${root}`, '--include=dev', '--ignore-scripts']);
}

const args = process.argv.slice(2);
const named = args.filter((arg) => arg in PARTS);
mkdirSync(dist, { recursive: true });
for (const name of named.length ? named : Object.keys(PARTS)) {
  const { inputs, build } = PARTS[name];
  if (args.includes('--if-stale') && changedAt(`dist/.${name}`) > changedAt(...inputs, 'package-lock.json')) continue;
  console.error(`Building the ${name}…`);
  build();
  writeFileSync(join(dist, `.${name}`), '');
}
