import { z } from 'zod';
import type { Selection } from '../../domain/selection.ts';
import { hotSpotsOf } from '../../pipeline/hot-spots.ts';
import { route } from '../route.ts';
import { count, id } from '../schemas/common.ts';
import { selection, selectionOf } from '../schemas/selection.ts';
import { comparison, hotSpots, thresholds, today, trend, trendingStory } from '../schemas/trend.ts';
import { runAside } from '../side-pool.ts';

const EXCERPT_LENGTH = 160;

/** These figures have windows of their own, which end with the selection's period. */
const endOf = ({ to = Number.POSITIVE_INFINITY }: Selection): number => Math.min(to - 1, Date.now());

export const trends = {
  'GET /trends': route({
    role: 'viewer',
    summary: 'The attention, growth and last hour of any selection, now or as of `to`',
    query: selection,
    reply: trend,
    handle({ store, settings, query }) {
      const chosen = selectionOf(query, settings);
      return store.trends.of(chosen, endOf(chosen));
    },
  }),

  'GET /trends/today': route({
    role: 'viewer',
    summary: "Today's volume and tone, against the same hours of earlier days",
    query: selection,
    reply: today,
    handle({ store, settings, query }) {
      const chosen = selectionOf(query, settings);
      return store.trends.today(chosen, endOf(chosen));
    },
  }),

  'GET /trends/hours': route({
    role: 'viewer',
    summary: 'Each hour of a period, by default the last day, against the usual, with its bursts marked',
    query: selection,
    reply: z.object({ items: z.array(comparison) }),
    handle: async ({ store, settings, query }) => ({ items: await store.trends.hours(selectionOf(query, settings)) }),
  }),

  'GET /trends/stories': route({
    role: 'viewer',
    summary: 'The stories of a selection with the most attention, and those with the most growth',
    query: selection.extend({ limit: z.int().min(1).max(100).default(10) }),
    reply: z.object({ hot: z.array(trendingStory), rising: z.array(trendingStory) }),
    handle({ store, settings, query: { limit, ...query } }) {
      const chosen = selectionOf(query, settings);
      return store.trends.stories(chosen, limit, endOf(chosen));
    },
  }),

  'GET /trends/keywords': route({
    role: 'viewer',
    summary: "The commonest keywords of a selection's newest 5,000 documents, for a cloud",
    query: selection.extend({ limit: z.int().min(1).max(500).default(80) }),
    reply: z.object({
      words: z.array(z.object({ word: z.string(), forms: z.array(z.string()).optional(), documents: count })),
      read: count,
    }),
    handle: ({ store, settings, query: { limit, ...chosen } }) =>
      store.samples.cloud(selectionOf(chosen, settings), limit),
  }),

  'GET /trends/hot-spots': route({
    role: 'viewer',
    summary: 'Group a selection into hot spots, the largest first',
    query: selection.extend({ limit: z.int().min(1).max(500).default(20) }),
    reply: hotSpots,
    handle: ({ store, settings, query: { limit, ...chosen } }) =>
      hotSpotsOf({ store, pool: { run: runAside } }, selectionOf(chosen, settings), limit),
  }),

  'GET /trends/titles': route({
    role: 'viewer',
    summary: "The titles of some documents, such as a hot spot's, in the order asked for",
    query: z.object({ id: z.array(id).min(1).max(200) }),
    reply: z.object({ items: z.array(z.object({ id, title: z.string().optional(), text: z.string() })) }),
    async handle({ store, query }) {
      const openings = await store.samples.openings(query.id, EXCERPT_LENGTH);
      return { items: openings.sort((a, b) => query.id.indexOf(a.id) - query.id.indexOf(b.id)) };
    },
  }),

  'GET /trends/thresholds': route({
    role: 'viewer',
    summary: 'What counts as hot, a focus and a burst',
    reply: thresholds,
    handle: ({ store }) => store.trends.thresholds(),
  }),

  'PATCH /trends/thresholds': route({
    role: 'admin',
    summary: 'Set any of the thresholds',
    body: thresholds.partial(),
    reply: thresholds,
    handle: ({ store, body }) => store.trends.setThresholds(body),
  }),
};
