import { z } from 'zod';
import { NO_SERVICE } from '../../crawl/connectors/seeds.ts';
import { addService, changeService } from '../../crawl/connectors/settings.ts';
import { addKeywordSources } from '../../crawl/connectors/watch.ts';
import { deadline } from '../../crawl/fetch/deadline.ts';
import { Problem } from '../../domain/problem.ts';
import { KEYWORD_KINDS, SERVICE_FACTS, SERVICE_KINDS, type Service } from '../../domain/service.ts';
import { route } from '../route.ts';
import { byId, count, id, label, message } from '../schemas/common.ts';

const PREVIEW_MS = 90_000;

const kind = z.enum(SERVICE_KINDS);
const keywordKind = z.enum(KEYWORD_KINDS);
const words = z.string().max(4000).describe('Words side by side must all occur; commas part alternatives');
const key = z.string().max(4000).describe('Never shown again');

const settings = z.strictObject({
  name: label,
  url: z.string().max(2000).describe("The server, or for a template the feed's address with {query} in it"),
  enabled: z.boolean(),
  delayMs: z.int().min(0).max(60_000).optional().describe('Between requests; by default what the service documents'),
  own: z.boolean().optional().describe("For a template on the user's own server, whose robots.txt is not consulted"),
  monthlyCap: z.number().min(0).max(1e6).optional().describe('For X: US dollars in a calendar month'),
  postPrice: z.number().min(1e-6).max(100).optional().describe('For X: US dollars for reading one post'),
});

const service: z.ZodType<Service> = z
  .object({ ...settings.shape, id, kind, hasKey: z.boolean(), spent: z.number().optional().describe('This month') })
  .meta({ id: 'Service' });

const facts = z.object({
  kind,
  serves: keywordKind,
  title: z.string(),
  url: z.string().optional().describe('The default'),
  key: z.enum(['none', 'optional', 'required']),
  note: message,
});

const result = z.object({
  url: z.string(),
  title: z.string().optional(),
  text: z.string().optional(),
  published: z.string().optional(),
  foundBy: z.array(z.string()),
});

export const keywords = {
  'GET /services': route({
    role: 'viewer',
    summary: 'List search engines and social accounts, and the kinds that can be added',
    reply: z.object({ items: z.array(service), kinds: z.array(facts) }),
    handle: async ({ store, caller }) => ({
      items: (await store.services.list()).map((each) =>
        caller.role === 'admin' ? each : { ...each, url: new URL(each.url).origin },
      ),
      kinds: SERVICE_KINDS.map((kind) => ({ kind, ...SERVICE_FACTS[kind] })),
    }),
  }),

  'POST /services': route({
    role: 'admin',
    summary: 'Add a search engine or social account',
    body: settings.partial().extend({ kind, key: key.optional() }),
    reply: service,
    handle: ({ store, body }) => addService(store, body),
  }),

  'PATCH /services/{id}': route({
    role: 'admin',
    summary: 'Change a service, or switch it on or off; a null key removes the key',
    params: byId,
    body: settings.extend({ key: key.nullable() }).partial(),
    reply: service,
    handle: ({ store, params, body }) => changeService(store, params.id, body),
  }),

  'DELETE /services/{id}': route({
    role: 'admin',
    summary: 'Delete a service and its key; what it found stays',
    params: byId,
    handle: ({ store, params }) => store.services.remove(params.id),
  }),

  'POST /services/preview': route({
    role: 'admin',
    summary: 'Try keywords now on all search engines, or on the services named, and store nothing',
    body: z.strictObject({ keywords: words, services: z.array(id).max(100).optional() }),
    reply: z.object({
      results: z.array(result).describe('Merged, best first'),
      services: z.array(z.object({ id, name: z.string(), found: count, error: message.optional() })),
    }),
    async handle({ courier, body }) {
      const { previewSearch } = await import('../../crawl/connectors/preview.ts');
      return previewSearch(courier, body.keywords, body.services, deadline(PREVIEW_MS));
    },
  }),

  'POST /keyword-sources': route({
    role: 'admin',
    summary: 'Add a search source and a social one for some keywords, each if a service is on for it',
    body: z.strictObject({
      keywords: words,
      kinds: z.array(keywordKind).min(1).optional(),
      name: label.optional(),
      group: label.optional(),
    }),
    reply: z.object({ items: z.array(z.object({ id, added: z.boolean(), kind: keywordKind })) }),
    async handle({ store, body }) {
      const items = await addKeywordSources(store, body);
      if (!items.length) throw new Problem('conflict', NO_SERVICE);
      return { items };
    },
  }),
};
