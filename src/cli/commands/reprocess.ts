import type { Command } from 'commander';
import { storeRunner } from '../store-runner.ts';

const run = storeRunner(() => import('../actions/reprocess.ts'));

export function reprocessCommand(program: Command): void {
  program
    .command('reprocess')
    .description('read archived pages again, after a rule or setting has changed')
    .argument('[source...]', "a source's id or address; by default every page")
    .action((sources: string[], _options, command: Command) =>
      run(command, (to, store, settings) => to.reprocess(store, settings, sources)),
    );
}
