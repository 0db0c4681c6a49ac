import { z } from 'zod';
import { MAX_PASTED_LENGTH } from '../../crawl/paste.ts';
import { MAX_SAMPLES, MAX_TOPIC_KEYWORDS, type Topic, type TopicChanges } from '../../domain/topic.ts';
import { learnFrom, refreshTopics, tryTopic } from '../../pipeline/topics.ts';
import { route } from '../route.ts';
import { byId, count, id, instant, label } from '../schemas/common.ts';
import { selection, selectionOf } from '../schemas/selection.ts';
import { address } from '../schemas/source.ts';
import type { Services } from '../services.ts';
import { runAside } from '../side-pool.ts';
import { wordsOfTopic } from '../topic-views.ts';

const pool = { run: runAside };

const threshold = z.number().positive().max(1).describe('The least relevance of what is on the topic');

const sample = z.union([
  z.strictObject({ url: address }),
  z.strictObject({ documentId: id }),
  z.strictObject({ title: z.string().max(2000).optional(), text: z.string().max(MAX_PASTED_LENGTH) }),
]);

const changes = z
  .strictObject({
    name: label,
    keywords: z.array(label).max(MAX_TOPIC_KEYWORDS).describe('They take the place of any samples'),
    samples: z.array(sample).max(MAX_SAMPLES).describe('They take the place of any keywords or earlier samples'),
    threshold: threshold.nullable().describe('Null is the default: 0.4 for keywords, or what the samples suggest'),
    refresh: z.boolean().describe('Whether the vector follows recent, highly relevant documents'),
  })
  .partial();

const topic: z.ZodType<Topic> = z
  .object({
    id,
    name: z.string(),
    method: z.enum(['keywords', 'vector']),
    keywords: z.array(z.string()),
    samples: z.array(z.string()).describe('The title or first words of each'),
    vector: z
      .array(z.tuple([z.string(), z.number()]))
      .optional()
      .describe('Terms and weights, the heaviest first'),
    threshold,
    refresh: z.boolean(),
    refreshed: z.object({ at: instant, documents: count }).optional(),
  })
  .meta({ id: 'Topic' });

async function learntOf(
  { store, courier }: Services,
  { samples }: z.infer<typeof changes>,
): Promise<TopicChanges['learnt']> {
  return samples?.length ? learnFrom({ store, pool }, courier, samples) : undefined;
}

export const topics = {
  'GET /topics': route({
    role: 'viewer',
    summary: 'All topics',
    reply: z.object({ items: z.array(topic) }),
    handle: async ({ store }) => ({ items: await store.topics.list() }),
  }),

  'POST /topics': route({
    role: 'admin',
    summary: 'Add a topic, from keywords or from sample pages',
    body: changes.required({ name: true }),
    reply: topic,
    handle: async (call) => call.store.topics.add({ ...call.body, learnt: await learntOf(call, call.body) }),
  }),

  'PATCH /topics/{id}': route({
    role: 'admin',
    summary: 'Edit a topic; monitors that have it match their history again',
    params: byId,
    body: changes,
    reply: topic,
    handle: async (call) =>
      call.store.topics.update(call.params.id, { ...call.body, learnt: await learntOf(call, call.body) }),
  }),

  'DELETE /topics/{id}': route({
    role: 'admin',
    summary: 'Delete a topic that no source or monitor uses',
    params: byId,
    handle: ({ store, params }) => store.topics.remove(params.id),
  }),

  'GET /topics/{id}/words': route({
    role: 'viewer',
    summary: "A topic's keywords, or its heaviest terms as words that a person would write",
    params: byId,
    query: z.object({ limit: z.int().min(1).max(30).default(12) }),
    reply: z.object({ words: z.array(z.string()) }),
    handle: async ({ store, params, query }) => ({
      words: await wordsOfTopic(store, await store.topics.get(params.id), query.limit),
    }),
  }),

  'GET /topics/{id}/preview': route({
    role: 'analyst',
    summary: "The relevance of a selection's newest documents, the highest first, to choose a threshold by",
    params: byId,
    query: selection.extend({ limit: z.int().min(1).max(1000).default(200) }),
    reply: z.object({
      items: z.array(z.object({ id, title: z.string(), relevance: z.number(), onTopic: z.boolean() })),
    }),
    handle: async ({ store, settings, params, query: { limit, ...chosen } }) => ({
      items: await tryTopic({ store, pool }, await store.topics.get(params.id), selectionOf(chosen, settings), limit),
    }),
  }),

  'POST /topics/{id}/refresh': route({
    role: 'admin',
    summary: 'Refresh its vector now from recent, highly relevant documents, if there are five or more',
    params: byId,
    reply: topic,
    async handle({ store, params }) {
      await refreshTopics({ store, pool }, [await store.topics.get(params.id)]);
      return store.topics.get(params.id);
    },
  }),
};
