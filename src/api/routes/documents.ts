import { z } from 'zod';
import { DIMENSIONS, FACETS, ORDERS, type Tally } from '../../domain/selection.ts';
import { respell } from '../../domain/spelling.ts';
import { route } from '../route.ts';
import { byId, count, instant } from '../schemas/common.ts';
import { documentView, hit, tally } from '../schemas/document.ts';
import { paged, paging } from '../schemas/paging.ts';
import { selection, selectionOf } from '../schemas/selection.ts';

const facet = z.enum(FACETS);

const SPELT_FROM = { documents: 300, characters: 1000 };

export const documents = {
  'GET /documents': route({
    role: 'viewer',
    summary: 'Search documents',
    query: selection.extend({
      order: z.enum(ORDERS).default('newest'),
      fold: z
        .boolean()
        .optional()
        .describe('List each text once: its original, or else its first reprint that matches'),
      ...paging(20, 200),
    }),
    reply: paged(hit),
    handle: ({ store, settings, query: { order, fold, limit, cursor, ...chosen } }) =>
      store.search.list(selectionOf(chosen, settings), { order, fold, limit, cursor }),
  }),

  'GET /documents/count': route({
    role: 'viewer',
    summary: 'How many documents a search finds',
    query: selection,
    reply: z.object({ count }),
    handle: async ({ store, settings, query }) => ({ count: await store.search.count(selectionOf(query, settings)) }),
  }),

  'GET /documents/facets': route({
    role: 'viewer',
    summary: "A search's documents, counted by site, tone and so on; each facet ignores its own filter",
    query: selection.extend({
      facet: z
        .array(facet)
        .max(FACETS.length)
        .default([...FACETS]),
      limit: z.int().min(1).max(1000).default(50).describe('Values of each facet, largest first'),
    }),
    reply: z.partialRecord(facet, z.array(z.object({ value: z.union([z.string(), z.number()]), count }))),
    handle: ({ store, settings, query: { facet, limit, ...chosen } }) =>
      store.search.facets(selectionOf(chosen, settings), facet, limit),
  }),

  'GET /documents/tally': route({
    role: 'viewer',
    summary: "A search's documents, counted by up to three dimensions together, such as day and tone",
    query: selection.extend({ by: z.array(z.enum(DIMENSIONS)).min(1).max(3) }),
    reply: tally,
    handle: async ({ store, settings, query: { by, ...chosen } }) =>
      (await store.search.tally(selectionOf(chosen, settings), [by]))[0] as Tally,
  }),

  'GET /documents/spellings': route({
    role: 'viewer',
    summary: "Some keywords, with the capitals that a search's newest documents give them",
    query: selection.extend({ word: z.array(z.string().max(300)).min(1).max(200) }),
    reply: z.object({ words: z.array(z.string()) }),
    async handle({ store, settings, query: { word, ...chosen } }) {
      const { documents, characters } = SPELT_FROM;
      const newest = await store.samples.newest(selectionOf(chosen, settings), documents, characters);
      return {
        words: respell(
          word,
          newest.flatMap(({ title = '', text }) => [title, text]),
        ),
      };
    },
  }),

  'GET /documents/{id}': route({
    role: 'viewer',
    summary: 'A document, with where a query matches it and, for a post, a page of its thread',
    params: byId,
    query: selection.pick({ query: true }).extend(paging(200, 1000)),
    reply: documentView.and(z.object({ thread: paged(documentView).optional() })),
    handle: ({ store, params, query: { query = '', ...page } }) => store.documents.view(params.id, query, page),
  }),

  'GET /documents/{id}/revisions': route({
    role: 'viewer',
    summary: 'What a document said before each of the last 20 changes by its publisher, newest first',
    params: byId,
    reply: z.object({
      items: z.array(z.object({ replacedAt: instant, title: z.string().optional(), text: z.string() })),
    }),
    handle: async ({ store, params }) => ({ items: await store.documents.revisions(params.id) }),
  }),
};
