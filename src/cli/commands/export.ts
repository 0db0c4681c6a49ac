import { extname } from 'node:path';
import type { Command } from 'commander';
import type { ExportFormatName } from '../../exchange/export.ts';
import { settingsOf } from '../options.ts';
import { addSelectionOptions, selectionOf } from '../selection.ts';
import { WrongCall } from '../terminal.ts';

interface Options {
  query?: string;
  format?: string;
  out?: string;
}

function formatOf({ format, out = '' }: Options, names: ExportFormatName[]): ExportFormatName {
  const known = names.find((name) => name === (format ?? extname(out).slice(1)).toLowerCase());
  if (known || format === undefined) return known ?? 'jsonl';
  throw new WrongCall({
    en: `There is no format named ${format}: use one of ${names.join(', ')}.`,
    zh: `没有 ${format} 这种格式，可用的有 ${names.join('、')}。`,
  });
}

async function exportAll(options: Options, command: Command): Promise<void> {
  const selection = await selectionOf(command, options.query);
  const [{ withStore }, { print, saveFile }, { EXPORT_FORMATS, exportDocuments }] = await Promise.all([
    import('../with-store.ts'),
    import('../output.ts'),
    import('../../exchange/export.ts'),
  ]);
  const format = formatOf(options, Object.keys(EXPORT_FORMATS) as ExportFormatName[]);
  await withStore(settingsOf(command), (store) => {
    const content = exportDocuments(store, selection, { format });
    return options.out && options.out !== '-' ? saveFile(content, options.out) : print(content);
  });
}

export function exportCommand(program: Command): void {
  const command = program
    .command('export')
    .description('write out every document, or those that match a query')
    .option('--query <query>', 'as for search')
    .option('--format <format>', 'jsonl (default: by the extension of --out, else jsonl)')
    .option('--out <file>', 'write here instead of to stdout');
  addSelectionOptions(command).action(exportAll);
}
