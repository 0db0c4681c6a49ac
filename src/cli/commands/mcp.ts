import type { Command } from 'commander';
import { settingsOf } from '../options.ts';

export function mcpCommand(program: Command): void {
  program
    .command('mcp')
    .description('serve read-only tools to your own assistant, over stdin and stdout')
    .action(async (_, command: Command) => {
      const [{ withStore }, { serveMcp }] = await Promise.all([
        import('../with-store.ts'),
        import('../../api/mcp/server.ts'),
      ]);
      const settings = settingsOf(command);
      await withStore(settings, (store) => serveMcp(store, settings));
    });
}
