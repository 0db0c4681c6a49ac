import { z } from 'zod';
import type { Credential } from '../../domain/account.ts';
import { LOG_MINUTES } from '../../domain/activity.ts';
import { DROP_REASONS } from '../../domain/source.ts';
import { withoutKeys } from '../../net/credentials.ts';
import { HOUR_MS } from '../../text/zone.ts';
import { route } from '../route.ts';
import { count, id, instant, message } from '../schemas/common.ts';

const source = id.optional().describe('By default all sources');

/** A private feed's key sits in its address, so only admins see that whole. */
function shownTo<Item extends { url: string }>(caller: Credential, item: Item): Item {
  return caller.role === 'admin' ? item : { ...item, url: withoutKeys(item.url) };
}

export const crawl = {
  'GET /crawl/log': route({
    role: 'viewer',
    summary: 'What became of the latest addresses, newest first; a `sources` event says that there is more',
    query: z.object({ source, limit: z.int().min(1).max(1000).default(100) }),
    reply: z.object({
      items: z.array(
        z.object({
          at: instant,
          sourceId: id,
          url: z.string(),
          outcome: z.enum(['fetched', 'unchanged', 'stored', 'revised', 'retry', ...DROP_REASONS]),
          title: z.string().optional(),
          error: message.optional(),
        }),
      ),
    }),
    handle: async ({ store, caller, query }) => ({
      items: (await store.activity.log(query.limit, query.source)).map((entry) => shownTo(caller, entry)),
    }),
  }),

  'GET /crawl/minutes': route({
    role: 'viewer',
    summary: 'Pages fetched and documents stored in each of the latest minutes',
    query: z.object({ source, minutes: z.int().min(1).max(LOG_MINUTES).default(60) }),
    reply: z.object({ items: z.array(z.object({ at: instant, fetched: count, stored: count })) }),
    handle: async ({ store, query }) => ({ items: await store.activity.minutes(query.minutes, query.source) }),
  }),

  'GET /crawl/delay': route({
    role: 'viewer',
    summary: "The time from fetch to finished analysis, over the last hour's documents, up to 1,000",
    reply: z.object({ delay: z.object({ documents: count, medianMs: count, p95Ms: count }).optional() }),
    handle: async ({ store }) => ({ delay: await store.activity.delay(Date.now() - HOUR_MS) }),
  }),

  'GET /crawl/drops': route({
    role: 'viewer',
    summary: 'What was dropped and why, with sample addresses: in one run, or in all that are kept',
    query: z.object({ source, run: id.optional() }),
    reply: z.object({
      items: z.array(
        z.object({
          reason: z.enum(DROP_REASONS),
          count,
          samples: z.array(z.object({ url: z.string(), error: message.optional() })),
        }),
      ),
    }),
    async handle({ store, caller, query }) {
      const drops = await store.activity.drops({ sourceId: query.source, runId: query.run });
      return {
        items: drops.map((each) => ({ ...each, samples: each.samples.map((sample) => shownTo(caller, sample)) })),
      };
    },
  }),
};
