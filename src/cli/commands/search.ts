import { type Command, Option } from 'commander';
import { ORDERS, type Order, type Selection } from '../../domain/selection.ts';
import type { Store } from '../../store/index.ts';
import { settingsOf, wholeNumber } from '../options.ts';
import { addSelectionOptions, queryOf, selectionOf } from '../selection.ts';
import { say } from '../terminal.ts';

/** What a terminal shows unless `--limit` says otherwise. A pipe or a file gets everything. */
const SCREENFUL = 20;
const HITS_PER_PAGE = 200;

interface Options {
  count?: boolean;
  json?: boolean;
  monitor?: string;
  sort: Order;
  limit?: number;
}

async function* readable(store: Store, selection: Selection, options: Options): AsyncGenerator<string> {
  const [{ pagesOf }, { formatHit }] = await Promise.all([
    import('../../exchange/export.ts'),
    import('../format-hit.ts'),
  ]);
  const limit = options.limit ?? (process.stdout.isTTY ? SCREENFUL : Number.POSITIVE_INFINITY);
  const page = { order: options.sort, limit: Math.min(limit, HITS_PER_PAGE) };
  let shown = 0;
  for await (const hits of pagesOf((cursor) => store.search.list(selection, { ...page, cursor }), limit)) {
    shown += hits.length;
    yield hits.map((hit) => formatHit(hit, selection.timezone)).join('');
  }
  if (!shown) say({ en: 'No document matches.', zh: '没有匹配的文章。' });
  const total = shown === limit ? await store.search.count(selection) : shown;
  if (total > shown) {
    say({
      en: `These are ${shown} of ${total}; --limit shows more.`,
      zh: `共 ${total} 篇，已显示 ${shown} 篇，可用 --limit 查看更多。`,
    });
  }
}

async function search(words: string[], options: Options, command: Command): Promise<void> {
  if (!words.length && options.monitor === undefined) command.error("error: missing required argument 'query'");
  const selection = await selectionOf(command, queryOf(command, words));
  const [{ withStore }, { print }, { exportDocuments }] = await Promise.all([
    import('../with-store.ts'),
    import('../output.ts'),
    import('../../exchange/export.ts'),
  ]);
  await withStore(settingsOf(command), async (store) => {
    const { count, json, sort: order, limit } = options;
    if (count) process.stdout.write(`${await store.search.count(selection)}\n`);
    else if (json) await print(exportDocuments(store, selection, { format: 'jsonl', order, limit }));
    else await print(readable(store, selection, options));
  });
}

export function searchCommand(program: Command): void {
  const command = program
    .command('search')
    .description('print the documents that match a query')
    .argument('[query...]', 'words, "phrases", OR, -word, a NEAR/5 b, site:, after: and more: see docs/queries.md')
    .option('--count', 'print only their number')
    .option('--json', 'print each as a line of JSON')
    .addOption(new Option('--sort <order>', 'which come first').choices(ORDERS).default('newest'))
    .option('--limit <n>', 'print no more than this many', wholeNumber(1))
    .allowUnknownOption();
  addSelectionOptions(command).action(search);
}
