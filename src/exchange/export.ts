import type { Document, Paged } from '../domain/document.ts';
import type { Order, Selection } from '../domain/selection.ts';
import type { Store } from '../store/index.ts';
import { jsonLine } from './json-lines.ts';
import { type Row, rowOf } from './row.ts';

export interface ExportFormat {
  contentType: string;
  /** It takes a batch only when its output has been read, so a slow reader slows the search. */
  write(batches: AsyncIterable<Row[]>): AsyncIterable<string | Uint8Array>;
}

/** By file extension. */
export const EXPORT_FORMATS = {
  jsonl: {
    contentType: 'application/jsonl; charset=utf-8',
    async *write(batches) {
      for await (const rows of batches) yield rows.map(jsonLine).join('');
    },
  },
} satisfies Record<string, ExportFormat>;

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

async function* rowsOf(pages: AsyncIterable<Document[]>): AsyncGenerator<Row[]> {
  for await (const documents of pages) yield documents.map(rowOf);
}

export interface ExportOptions {
  format: ExportFormatName;
  /** In order of arrival if absent. */
  order?: Order;
  limit?: number;
}

/** The content of a file that holds every selected document. */
export function exportDocuments(
  store: Store,
  selection: Selection,
  { format, order, limit }: ExportOptions,
): AsyncIterable<string | Uint8Array> {
  const pages = pagesOf((cursor) => store.search.scan(selection, { order, cursor }), limit);
  return EXPORT_FORMATS[format].write(rowsOf(pages));
}
