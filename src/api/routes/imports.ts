import { z } from 'zod';
import { DATE_ORDERS, FATES, IMPORT_KINDS, type Outcome, type Upload } from '../../domain/import.ts';
import { MIB } from '../../domain/limits.ts';
import { Problem } from '../../domain/problem.ts';
import { isEncoding } from '../../extract/decode.ts';
import type { Store } from '../../store/index.ts';
import { isZone } from '../../text/zone.ts';
import { route } from '../route.ts';
import { byId, count, fault, id, instant, message } from '../schemas/common.ts';
import { cursorId, firstPage, paged, paging } from '../schemas/paging.ts';

/** An upload passes through the store. The command line takes files of any size. */
const MAX_UPLOAD_BYTES = 256 * MIB;

const upload: z.ZodType<Upload> = z
  .object({
    id,
    name: z.string(),
    kind: z.enum(IMPORT_KINDS).optional().describe('What the file holds, once that is known'),
    status: z.enum(['running', 'done', 'failed', 'cancelled']),
    done: count.describe('Bytes read'),
    total: count.describe("The file's size"),
    stored: count,
    merged: count.describe('Were stored already'),
    rejected: count,
    skipped: count.describe('WARC records with no article or thread'),
    pages: count.describe('Web pages that were new to the archive'),
    error: message.optional().describe('Why it stopped. What was counted until then stays'),
    createdAt: instant,
  })
  .meta({ id: 'Import' });

const outcome: z.ZodType<Outcome> = z.object({
  number: id.describe('Of the row, line or record'),
  fate: z.enum(FATES),
  cause: message.optional(),
  into: id.optional().describe('The document or source that it was merged with'),
});

/** Returns the body's size. */
async function receive(store: Store, importId: number, body: AsyncIterable<Uint8Array> | never[]): Promise<number> {
  const held: Uint8Array[] = [];
  let [size, flushed, part] = [0, 0, 0];
  const flush = (): Promise<void> => {
    flushed = size;
    return store.uploads.addPart(importId, part++, Buffer.concat(held.splice(0)));
  };
  for await (const chunk of body) {
    held.push(chunk);
    size += chunk.length;
    if (size - flushed >= MIB) await flush();
  }
  if (!size)
    throw new Problem('invalid', {
      en: 'The body is empty: send the file as it is.',
      zh: '请求体为空，请直接发送文件内容。',
    });
  await flush();
  return size;
}

export const imports = {
  'POST /imports': route({
    role: 'admin',
    summary: 'Upload a file to import: documents as JSON Lines, CSV or XLSX, a WARC, a saved page, OPML or addresses',
    query: z.object({
      name: z.string().max(300).default('upload').describe("The file's name"),
      encoding: z
        .string()
        .refine(isEncoding, fault({ en: 'must name an encoding, such as gbk', zh: '须为编码名称，如 gbk' }))
        .optional(),
      dateOrder: z.enum(DATE_ORDERS).optional().describe('For dates such as 03/05/2024'),
      timezone: z
        .string()
        .refine(isZone, fault({ en: 'must name a zone, such as Asia/Shanghai', zh: '须为时区名称，如 Asia/Shanghai' }))
        .optional(),
    }),
    accepts: 'application/octet-stream',
    maxBodyBytes: MAX_UPLOAD_BYTES,
    reply: upload,
    async handle({ store, http, query: { name, ...options } }) {
      if (/^multipart\//i.test(http.req.header('content-type') ?? ''))
        throw new Problem('invalid', {
          en: 'Send the file itself as the body, not a form.',
          zh: '请把文件本身作为请求体发送，不要使用表单。',
        });
      const importId = await store.imports.begin(name);
      try {
        await store.uploads.start({ importId, options }, await receive(store, importId, http.req.raw.body ?? []));
      } catch (error) {
        await store.imports.forget(importId);
        throw error;
      }
      return store.uploads.get(importId);
    },
  }),

  'GET /imports': route({
    role: 'admin',
    summary: 'Uploaded imports, newest first',
    query: z.object(paging(20, 200)),
    reply: paged(upload),
    handle: async ({ store, query: { limit, cursor } }) =>
      firstPage(await store.uploads.list(limit + 1, cursorId(cursor)), limit),
  }),

  'GET /imports/{id}': route({
    role: 'admin',
    summary: "An import's progress and counts",
    params: byId,
    reply: upload,
    handle: ({ store, params }) => store.uploads.get(params.id),
  }),

  'GET /imports/{id}/rows': route({
    role: 'admin',
    summary: 'Every row that an import rejected, with its cause, and the first 1,000 that it merged',
    params: byId,
    query: z.object({ fate: z.enum(['rejected', 'merged']).optional(), ...paging(100, 1000) }),
    reply: paged(outcome),
    async handle({ store, params, query: { fate, limit, cursor } }) {
      await store.uploads.get(params.id);
      const notes = await store.imports.notes(params.id, { fate, after: cursorId(cursor), limit: limit + 1 });
      return {
        items: notes.slice(0, limit),
        cursor: notes.length > limit ? String(notes[limit - 1]?.number) : undefined,
      };
    },
  }),

  'POST /imports/{id}/cancel': route({
    role: 'admin',
    summary: 'Stop an import. What it has stored stays',
    params: byId,
    reply: upload,
    async handle({ store, params }) {
      await store.jobs.cancel((await store.uploads.get(params.id)).jobId);
      await store.uploads.dropParts(params.id);
      return store.uploads.get(params.id);
    },
  }),
};
