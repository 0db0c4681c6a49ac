import type { Command } from 'commander';
import { settingsOf } from '../options.ts';

export function reprocessCommand(program: Command): void {
  program
    .command('reprocess')
    .description('read archived pages again, after a rule or setting has changed')
    .argument('[source...]', "a source's id or address; by default every page")
    .action(async (sources: string[], _options, command: Command) => {
      const { reprocess } = await import('../actions/reprocess.ts');
      await reprocess(sources, settingsOf(command));
    });
}
