import { ReadableStream } from 'node:stream/web';
import { z } from 'zod';
import { ORDERS } from '../../domain/selection.ts';
import { EXPORT_FORMATS, type ExportFormatName, exportDocuments } from '../../exchange/export.ts';
import { writeOpml } from '../../exchange/write/opml.ts';
import { formatDay } from '../../text/zone.ts';
import { route } from '../route.ts';
import { selection, selectionOf } from '../schemas/selection.ts';

async function* bytesOf(parts: AsyncIterable<string | Uint8Array>): AsyncGenerator<Uint8Array> {
  for await (const part of parts) yield typeof part === 'string' ? Buffer.from(part) : part;
}

export const files = {
  'GET /documents/export': route({
    role: 'viewer',
    summary: "Stream all of a search's documents as a file",
    query: selection.extend({
      format: z.enum(Object.keys(EXPORT_FORMATS) as ExportFormatName[]).default('jsonl'),
      order: z.enum(ORDERS).optional().describe('By default, in order of arrival'),
    }),
    produces: 'application/octet-stream',
    async handle({ store, settings, http, query: { format, order, ...chosen } }) {
      // A mistake must be told before the download has begun.
      const selected = selectionOf(chosen, settings);
      await store.search.check(selected);
      const parts = exportDocuments(store, selected, { format, order });
      return http.body(ReadableStream.from(bytesOf(parts)) as globalThis.ReadableStream, 200, {
        'Content-Type': EXPORT_FORMATS[format],
        'Content-Disposition': `attachment; filename="caifeng-${formatDay(settings.timezone, Date.now())}.${format}"`,
      });
    },
  }),

  'GET /sources/export': route({
    role: 'admin',
    summary: 'The sources as OPML, with groups as folders',
    produces: 'text/x-opml',
    handle: async ({ store, http }) =>
      http.body(writeOpml(await store.sources.list()), 200, {
        'Content-Type': 'text/x-opml; charset=utf-8',
        'Content-Disposition': 'attachment; filename="caifeng-sources.opml"',
      }),
  }),
};
