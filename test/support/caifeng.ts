import { jsonLines, runCli, spawnCli } from './cli.ts';
import { tempFolder } from './folder.ts';

/** The command line on one fresh store, allowed to reach the tests' sites at full speed. */
export function freshCaifeng(overrides: Record<string, string> = {}) {
  const env = { CAIFENG_DATA: tempFolder(), CAIFENG_ALLOW_NETWORK: '127.0.0.0/8', CAIFENG_DELAY: '0', ...overrides };
  return {
    env,
    run: (...args: string[]) => runCli(args, env),
    spawn: (...args: string[]) => spawnCli(args, env),
    documents: async () => jsonLines((await runCli(['export', '--format', 'jsonl'], env)).stdout),
  };
}
