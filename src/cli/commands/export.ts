import { extname } from 'node:path';
import type { Command } from 'commander';
import type { ExportFormatName } from '../../exchange/export.ts';
import type { Store } from '../../store/index.ts';
import { settingsOf } from '../options.ts';
import { addSelectionOptions, selectionOf } from '../selection.ts';
import { say, WrongCall } from '../terminal.ts';

interface Options {
  query?: string;
  format?: string;
  out?: string;
}

type Format = ExportFormatName | 'opml';

/** Endings that promise what `export` does not write. With any other unknown one, it writes JSON Lines. */
const MISLEADING = /^(xls|xlsm|ods|tsv|zip|gz|xml|html|pdf|docx)$/;

function formatOf({ format: given, out = '' }: Options, names: Format[]): Format {
  const format = (given ?? extname(out).slice(1)).toLowerCase();
  const known = names.find((name) => name === format);
  if (known || (given === undefined && !MISLEADING.test(format))) return known ?? 'jsonl';
  throw new WrongCall({
    en: `There is no format named ${format}: use one of ${names.join(', ')}.`,
    zh: `没有 ${format} 这种格式，可用的有 ${names.join('、')}。`,
  });
}

async function* sourcesOf(store: Store): AsyncGenerator<string> {
  const { writeOpml } = await import('../../exchange/write/opml.ts');
  yield writeOpml(await store.sources.list());
}

async function exportAll(options: Options, command: Command): Promise<void> {
  const selection = await selectionOf(command, options.query);
  const [{ withStore }, { writeOut }, { EXPORT_FORMATS, exportDocuments }] = await Promise.all([
    import('../with-store.ts'),
    import('../output.ts'),
    import('../../exchange/export.ts'),
  ]);
  const format = formatOf(options, [...(Object.keys(EXPORT_FORMATS) as ExportFormatName[]), 'opml']);
  if (format === 'opml' && (selection.query || selection.monitor))
    command.error('error: OPML holds every source, so --query and --monitor do not go with it');
  await withStore(settingsOf(command), (store) => {
    const content = format === 'opml' ? sourcesOf(store) : exportDocuments(store, selection, { format, note: say });
    return writeOut(content, options.out);
  });
}

export function exportCommand(program: Command): void {
  const command = program
    .command('export')
    .description('write out every document, or those that match a query')
    .option('--query <query>', 'as for search')
    .option(
      '--format <format>',
      'jsonl, csv or xlsx; opml writes the sources (default: by the ending of --out, else jsonl)',
    )
    .option('--out <file>', 'write here instead of to stdout');
  addSelectionOptions(command).action(exportAll);
}
