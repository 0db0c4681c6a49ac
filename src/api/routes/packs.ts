import { z } from 'zod';
import { addPack, listPacks, PACK_STATUSES, type PackView, resetPack, savePack } from '../../crawl/packs/packs.ts';
import { route } from '../route.ts';
import { id, label, message } from '../schemas/common.ts';

const MAX_SOURCES = 1000;

const byName = z.object({ name: z.string().describe("The pack's id") });
const url = z.string().max(4000);
const source = z.object({ url, name: label.optional(), tier: z.int().min(1).max(9).optional() });

const pack: z.ZodType<PackView> = z
  .object({
    id: z.string(),
    title: message,
    origin: z.enum(['shipped', 'edited', 'own']),
    sources: z.array(source.extend({ status: z.enum(PACK_STATUSES), sourceId: id.optional().describe('Once added') })),
  })
  .meta({ id: 'Pack' });

export const packs = {
  'GET /packs': route({
    role: 'admin',
    summary: 'List starter packs; a source is unverified until it has been read',
    reply: z.object({ items: z.array(pack) }),
    handle: async ({ store }) => ({ items: await listPacks(store) }),
  }),

  'POST /packs/{name}/add': route({
    role: 'admin',
    summary: "Add a pack's sources, or those chosen, in a group named after it",
    params: byName,
    body: z.strictObject({
      urls: z.array(url).max(MAX_SOURCES).optional(),
      language: z.enum(['en', 'zh']).optional().describe("Of the group's name"),
    }),
    reply: z.object({ items: z.array(z.object({ id, added: z.boolean() })) }),
    handle: async ({ store, params, body }) => ({ items: await addPack(store, params.name, body) }),
  }),

  'PUT /packs/{name}': route({
    role: 'admin',
    summary: 'Make a pack, or replace one',
    params: byName,
    body: z.object({ title: z.object({ en: label, zh: label }), sources: z.array(source).max(MAX_SOURCES) }),
    reply: pack,
    handle: ({ store, params, body }) => savePack(store, { ...body, id: params.name }),
  }),

  'DELETE /packs/{name}': route({
    role: 'admin',
    summary: 'Delete an own pack, or return a shipped one to how it came',
    params: byName,
    handle: ({ store, params }) => resetPack(store, params.name),
  }),
};
