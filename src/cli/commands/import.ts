import { type Command, Option } from 'commander';
import { DATE_ORDERS, type ImportOptions } from '../../domain/import.ts';
import { settingsOf } from '../options.ts';

export function importCommand(program: Command): void {
  program
    .command('import')
    .description('read documents, archived or saved pages, or lists of sources from files')
    .argument('<file...>', 'JSON Lines, JSON, CSV, XLSX, WARC, HTML, OPML or a list of addresses; gzipped or not')
    .option('--encoding <name>', 'for text that is not UTF-8, such as gbk or big5')
    .addOption(new Option('--date-order <order>', 'for dates such as 03/05/2024').choices(DATE_ORDERS))
    .action(async (files: string[], options: ImportOptions, command: Command) => {
      const { importFiles } = await import('../actions/import.ts');
      await importFiles(files, options, settingsOf(command));
    });
}
