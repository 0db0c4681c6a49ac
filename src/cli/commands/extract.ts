import { type Command, Option } from 'commander';
import { settingsOf } from '../options.ts';
import { WrongCall } from '../terminal.ts';

export interface ExtractFlags {
  batch?: string;
  encoding?: string;
  render?: boolean;
  rules?: string;
  url?: string;
}

export function extractCommand(program: Command): void {
  program
    .command('extract')
    .description('print what pages say, as one JSON line each, and store nothing')
    .argument('[file|url...]', 'a saved page or feed, which may be gzipped, or an address')
    .option('--batch <list>', 'JSON Lines of {id, file, url?, contentType?}, with files relative to it')
    .option('--encoding <name>', 'for pages that declare none or a wrong one, such as gbk or big5')
    .option('--render', 'open addresses in Chromium, for pages that need scripts')
    .option('--rules <file>', "a source's rules as JSON, which override automatic reading")
    .addOption(new Option('--url <address>', 'where a saved page came from, to resolve its links').conflicts('batch'))
    .action(async (inputs: string[], flags: ExtractFlags, command: Command) => {
      if (Boolean(flags.batch) === inputs.length > 0) {
        throw new WrongCall({
          en: 'Give either files and addresses, or --batch LIST.',
          zh: '请给出文件或网址，或者使用 --batch LIST，二者择一。',
        });
      }
      const { extractAll } = await import('../actions/extract.ts');
      await extractAll(inputs, flags, settingsOf(command));
    });
}
