import type { Document, Paged } from '../domain/document.ts';
import { type Message, Problem } from '../domain/problem.ts';
import type { Order, Selection } from '../domain/selection.ts';
import type { Store } from '../store/index.ts';
import { jsonLine } from './json-lines.ts';
import { type Row, rowOf } from './row.ts';
import { writeCsv } from './write/csv.ts';
import { tableOf } from './write/table.ts';

/** Far more than a person reads, and well within Excel's 16,384. */
const MAX_EXTRA_COLUMNS = 2000;

/** The media type of each format, by its file ending. */
export const EXPORT_FORMATS = {
  jsonl: 'application/jsonl; charset=utf-8',
  csv: 'text/csv; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
} as const;

export type ExportFormatName = keyof typeof EXPORT_FORMATS;

/** Follows a list's cursors, to its end or for `limit` items. */
export async function* pagesOf<Item>(
  read: (cursor: string | undefined) => Promise<Paged<Item>>,
  limit = Number.POSITIVE_INFINITY,
): AsyncGenerator<Item[]> {
  let cursor: string | undefined;
  let left = limit;
  do {
    const page = await read(cursor);
    yield page.items.slice(0, left);
    left -= page.items.length;
    cursor = page.cursor;
  } while (cursor && left > 0);
}

async function* rowsOf(pages: AsyncIterable<Document[]>, lastId = Number.POSITIVE_INFINITY): AsyncGenerator<Row[]> {
  for await (const documents of pages) yield documents.filter(({ id }) => id <= lastId).map(rowOf);
}

/** A table's header must name the users' own columns of every row, up to the last that is seen here. */
async function surveyExtras(pages: AsyncIterable<Document[]>): Promise<{ extras: string[]; lastId?: number }> {
  const extras = new Set<string>();
  let lastId = 0;
  for await (const documents of pages) {
    for (const { id, extra = {} } of documents) {
      lastId = Math.max(lastId, id);
      for (const name of Object.keys(extra)) extras.add(name);
    }
    if (extras.size <= MAX_EXTRA_COLUMNS) continue;
    throw new Problem('too-large', {
      en: `These documents have over ${MAX_EXTRA_COLUMNS} imported columns: export JSON Lines.`,
      zh: `这些文章的导入列超过 ${MAX_EXTRA_COLUMNS} 个，请导出 JSON Lines。`,
    });
  }
  return { extras: [...extras], lastId };
}

export interface ExportOptions {
  format: ExportFormatName;
  /** In order of arrival if absent. */
  order?: Order;
  limit?: number;
  /** Hears of what the user should know about the file. */
  note?(message: Message): void;
}

/** The content of a file that holds every selected document. A slow reader slows the search. */
export async function* exportDocuments(
  store: Store,
  selection: Selection,
  { format, order, limit, note }: ExportOptions,
): AsyncGenerator<string | Uint8Array> {
  const scan = (): AsyncIterable<Document[]> =>
    pagesOf((cursor) => store.search.scan(selection, { order, cursor }), limit);
  if (format === 'jsonl') {
    for await (const rows of rowsOf(scan())) yield rows.map(jsonLine).join('');
    return;
  }
  const { extras, lastId } = (await store.imports.hasExtras()) ? await surveyExtras(scan()) : { extras: [] };
  const [rows, table] = [rowsOf(scan(), lastId), tableOf(extras)];
  yield* format === 'csv' ? writeCsv(rows, table, note) : (await import('./write/xlsx.ts')).writeXlsx(rows, table);
}
