import type { Command } from 'commander';
import { settingsOf } from '../options.ts';

export function crawlCommand(program: Command): void {
  program
    .command('crawl')
    .description('collect from these addresses now, and exit')
    .argument('<url...>', 'a news list, front page, feed, sitemap or forum')
    .action(async (urls: string[], _options, command: Command) => {
      const { crawl } = await import('../actions/crawl.ts');
      await crawl(urls, settingsOf(command));
    });
}
