import { z } from 'zod';
import { siteToErase } from '../../crawl/retention.ts';
import { type DiskUse, type Erasure, MAX_RETENTION_DAYS } from '../../domain/retention.ts';
import { route } from '../route.ts';
import { byId, count, id, instant } from '../schemas/common.ts';
import { paged, pageOf, shortList } from '../schemas/paging.ts';

const days = z.int().min(1).max(MAX_RETENTION_DAYS).optional().describe('Days from fetching; for ever if absent');
const retention = z.strictObject({ pages: days, images: days, documents: days }).meta({ id: 'Retention' });

const share = z.object({ count, bytes: count });
const diskUse: z.ZodType<DiskUse> = z.object({
  bytes: count,
  reusableBytes: count.optional().describe('Freed, and used again before the database grows'),
  pages: share,
  images: share,
  documents: share.describe('With the index and all else'),
});

const erasure: z.ZodType<Erasure> = z.object({
  id,
  kind: z.enum(['document', 'site']),
  name: z.string(),
  erasedAt: instant,
});

export const storage = {
  'GET /storage': route({
    role: 'admin',
    summary: 'Disk use, and the retention ages',
    reply: z.object({ use: diskUse, retention }),
    handle: async ({ store }) => ({ use: await store.retention.diskUse(), retention: await store.retention.get() }),
  }),

  'PUT /storage/retention': route({
    role: 'admin',
    summary: 'Set all retention ages; what is older starts to go within a minute',
    body: retention,
    reply: retention,
    async handle({ store, body }) {
      await store.retention.set(body);
      return body;
    },
  }),

  'DELETE /documents/{id}': route({
    role: 'admin',
    summary: 'Erase a document, from the archive and the index too, and never store it again',
    params: byId,
    handle: ({ store, params }) => store.erasures.document(params.id),
  }),

  'POST /erasures': route({
    role: 'admin',
    summary: 'Erase a site with its subdomains and sources, and never collect from it again',
    body: z.strictObject({ site: z.string().max(2000) }),
    reply: z.object({ site: z.string(), job: id.describe('The job that removes its documents and pages') }),
    async handle({ store, body }) {
      const site = siteToErase(body.site);
      return { site, job: await store.erasures.site(site) };
    },
  }),

  'GET /erasures': route({
    role: 'admin',
    summary: 'List what has been erased',
    query: shortList,
    reply: paged(erasure),
    handle: async ({ store, query }) => pageOf(await store.erasures.list(), query),
  }),

  'DELETE /erasures/{id}': route({
    role: 'admin',
    summary: 'Let an erased document or site be stored again; this brings nothing back',
    params: byId,
    handle: ({ store, params }) => store.erasures.lift(params.id),
  }),
};
