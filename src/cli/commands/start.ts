import type { Command } from 'commander';
import { DEFAULTS } from '../../domain/settings.ts';
import type { StartOptions } from '../actions/start.ts';
import { setting, settingsOf, wholeNumber } from '../options.ts';

export function startCommand(program: Command): void {
  program
    .command('start')
    .description('collect, analyse and serve the app')
    .addOption(
      setting('--port <n>', 'to listen on; 0 takes any free one')
        .argParser(wholeNumber(0, 65_535))
        .default(DEFAULTS.port),
    )
    .addOption(setting('--host <host>', 'the address to listen on').default(DEFAULTS.host))
    .option('--demo', 'collect bundled, invented sites into a throwaway folder')
    .action(async (options: StartOptions, command: Command) => {
      const { start } = await import('../actions/start.ts');
      await start(options, settingsOf(command));
    });
}
