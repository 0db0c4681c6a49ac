import type { Command } from 'commander';
import { settingsOf } from '../options.ts';
import { type SourceFlags, withSourceFlags } from '../source-flags.ts';

export function crawlCommand(program: Command): void {
  withSourceFlags(program.command('crawl'))
    .description('collect from these addresses now, and exit')
    .argument('<url...>', 'a news list, front page, feed, sitemap or forum')
    .action(async (urls: string[], flags: SourceFlags, command: Command) => {
      const { crawl } = await import('../actions/crawl.ts');
      await crawl(urls, flags, settingsOf(command));
    });
}
