import { z } from 'zod';
import { STORY_ORDERS } from '../../domain/story.ts';
import { route } from '../route.ts';
import { byId, count, id } from '../schemas/common.ts';
import { paged, paging } from '../schemas/paging.ts';
import { selection, selectionOf } from '../schemas/selection.ts';
import { spread, story, storyBrief, storyItem } from '../schemas/story.ts';

const frozen = z.object({ frozen: z.boolean() });

export const stories = {
  'GET /stories': route({
    role: 'viewer',
    summary: "The stories among a search's documents, ranked",
    query: selection.extend({
      order: z.enum(STORY_ORDERS).default('hot'),
      minDocuments: z.int().min(1).default(1),
      ...paging(20, 100),
    }),
    reply: paged(storyItem).and(z.object({ total: count })),
    handle: ({ store, settings, query: { order, minDocuments, limit, cursor, ...chosen } }) =>
      store.stories.list(selectionOf(chosen, settings), { order, minDocuments, limit, cursor }),
  }),

  'GET /stories/briefs': route({
    role: 'viewer',
    summary: 'The headlines of some stories, such as those in a count by story',
    query: z.object({ id: z.array(id).max(200) }),
    reply: z.object({ items: z.array(storyBrief) }),
    handle: async ({ store, query }) => ({ items: await store.stories.briefs(query.id) }),
  }),

  'GET /stories/{id}': route({
    role: 'viewer',
    summary:
      'A story with its summary, timeline and sites; for an id that was merged, the story that it is now part of',
    params: byId,
    query: selection.pick({ reprints: true }),
    reply: story,
    handle: ({ store, settings, params, query }) => store.stories.view(params.id, selectionOf(query, settings)),
  }),

  'POST /stories/{id}/merge': route({
    role: 'analyst',
    summary: 'Make other stories part of this one',
    params: byId,
    body: z.object({ stories: z.array(id).min(1).max(100) }),
    reply: z.object({ story: id }),
    handle: async ({ store, params, body }) => ({ story: await store.stories.merge(params.id, body.stories) }),
  }),

  'PUT /documents/{id}/story': route({
    role: 'analyst',
    summary: 'Move a document, with its reprints and its thread, to another story',
    params: byId,
    body: z.object({ story: id.nullable().describe('Null begins a new story') }),
    reply: z.object({ story: id }),
    handle: async ({ store, params, body }) => ({
      story: await store.stories.move(params.id, body.story ?? undefined),
    }),
  }),

  'GET /documents/{id}/spread': route({
    role: 'viewer',
    summary: "Every copy of a document's text, and who took it from whom",
    params: byId,
    reply: spread,
    handle: ({ store, params }) => store.stories.spread(params.id),
  }),

  'GET /documents/{id}/keywords': route({
    role: 'viewer',
    summary: "A document's keywords, best first, with how often each occurs",
    params: byId,
    reply: z.object({ items: z.array(z.object({ word: z.string(), count })) }),
    handle: async ({ store, params }) => ({ items: await store.stories.keywords(params.id) }),
  }),

  'GET /frozen': route({
    role: 'viewer',
    summary: 'Whether the dictionary, word frequencies and models are pinned',
    reply: frozen,
    handle: async ({ store }) => ({ frozen: await store.analysis.frozen() }),
  }),

  'PUT /frozen': route({
    role: 'admin',
    summary: 'Pin the dictionary, word frequencies and models, or let them learn again',
    body: frozen,
    reply: frozen,
    async handle({ store, body }) {
      await store.analysis.setFrozen(body.frozen);
      return body;
    },
  }),
};
