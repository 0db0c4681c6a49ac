import { z } from 'zod';
import { route } from '../route.ts';
import { byId, count, id } from '../schemas/common.ts';
import { standing } from '../schemas/standing.ts';

const tags = z.array(z.string().trim().min(1).max(60)).max(20).default([]);

export const annotations = {
  'GET /documents/{id}/annotations': route({
    role: 'viewer',
    summary: "A document's tags, and how it stands with each monitor that matches it",
    params: byId,
    reply: z.object({ tags: z.array(z.string()), monitors: z.array(standing) }),
    async handle({ store, params }) {
      const [tags, monitors] = await Promise.all([store.tags.of(params.id), store.annotations.standings(params.id)]);
      return { tags, monitors };
    },
  }),

  'GET /tags': route({
    role: 'viewer',
    summary: 'The tags in use, the commonest first; `tag:` in a query finds their documents',
    query: z.object({ limit: z.int().min(1).max(10_000).default(1000) }),
    reply: z.object({ items: z.array(z.object({ tag: z.string(), count })) }),
    handle: async ({ store, query }) => ({ items: await store.tags.list(query.limit) }),
  }),

  'PATCH /tags': route({
    role: 'analyst',
    summary: 'Add tags to some documents, and remove others',
    body: z.object({ ids: z.array(id).min(1).max(200), add: tags, remove: tags }),
    handle: ({ store, body }) => store.tags.change(body.ids, body.add, body.remove),
  }),
};
