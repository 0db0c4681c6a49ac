// These scripts run before anything is installed, so they use Node alone.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

export const root = join(import.meta.dirname, '..');

/** Runs a Node script, and exits if it fails. Its output goes to stderr unless it is what the user asked for. */
export function runNode(script, args, stdout = process.stderr) {
  const { status } = spawnSync(process.execPath, [script, ...args], {
    cwd: root,
    stdio: ['inherit', stdout, 'inherit'],
  });
  if (status !== 0) process.exit(status ?? 1);
}

/** The script behind an installed package's command. */
export function binOf(name, command = name) {
  const folder = join(root, 'node_modules', name);
  return join(folder, JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')).bin[command]);
}

/** When a file, or anything in a folder, last changed; 0 if it is missing. */
export function changedAt(...paths) {
  return paths.reduce((latest, name) => {
    const path = join(root, name);
    if (!existsSync(path)) return latest;
    const stats = statSync(path);
    const inside = stats.isDirectory() ? readdirSync(path).map((entry) => join(name, entry)) : [];
    return Math.max(latest, stats.mtimeMs, changedAt(...inside));
  }, 0);
}

/** Installs and builds whatever is missing or stale. */
export function prepare() {
  if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
    console.error('Installing dependencies. The first time can take a few minutes.');
    runNode(process.env.npm_execpath, ['ci', '--include=dev', '--no-audit', '--no-fund']);
  }
  runNode(join(root, 'scripts/build.mjs'), ['--if-stale']);
}
