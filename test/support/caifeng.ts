import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { inject } from 'vitest';
import type { Settings } from '../../src/domain/settings.ts';
import { jsonLines, runCli, spawnCli } from './cli.ts';
import { tempFolder } from './folder.ts';

/** Points at a new database where the tests run against a cluster. */
function deployment(): Record<string, string> {
  const cluster = inject('cluster');
  if (!cluster) return {};
  const url = new URL(`/test_${randomUUID().slice(0, 8)}`, cluster.postgres);
  execFileSync(join(cluster.bin, 'createdb'), ['--maintenance-db', cluster.postgres, url.pathname.slice(1)]);
  return { CAIFENG_DATABASE: url.href, CAIFENG_BROKER: cluster.broker };
}

/** The command line on one fresh store, allowed to reach the tests' sites at full speed. */
export function freshCaifeng(overrides: Record<string, string> = {}) {
  const usual = { CAIFENG_DATA: tempFolder(), CAIFENG_ALLOW_NETWORK: '127.0.0.0/8', CAIFENG_DELAY: '0' };
  const env: typeof usual & Record<string, string> = { ...usual, ...deployment(), ...overrides };
  return {
    env,
    /** For opening the same store in the test's own process. */
    settings: { data: env.CAIFENG_DATA, database: env.CAIFENG_DATABASE } as Settings,
    run: (...args: string[]) => runCli(args, env),
    spawn: (...args: string[]) => spawnCli(args, env),
    documents: async () => jsonLines((await runCli(['export', '--format', 'jsonl'], env)).stdout),
  };
}
