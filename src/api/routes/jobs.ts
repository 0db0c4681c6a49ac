import { z } from 'zod';
import type { Job } from '../../domain/job.ts';
import { route } from '../route.ts';
import { byId, count, id, instant, message } from '../schemas/common.ts';

const job = z
  .object({
    id,
    kind: z.string(),
    status: z.enum(['running', 'done', 'failed', 'cancelled']),
    done: count,
    total: count.optional(),
    error: message.optional(),
    createdAt: instant,
    finishedAt: instant.optional(),
  })
  .meta({ id: 'Job' });

/** Its input and state are its runner's own business. */
const shown = ({ input: _input, state: _state, ...rest }: Job): z.output<typeof job> => rest;

export const jobs = {
  'GET /jobs': route({
    role: 'admin',
    summary: 'Long jobs, newest first',
    query: z.object({ limit: z.int().min(1).max(500).default(50) }),
    reply: z.object({ items: z.array(job) }),
    handle: async ({ store, query }) => ({ items: (await store.jobs.list(query.limit)).map(shown) }),
  }),

  'GET /jobs/{id}': route({
    role: 'admin',
    summary: 'A job and its progress',
    params: byId,
    reply: job,
    handle: async ({ store, params }) => shown(await store.jobs.get(params.id)),
  }),

  'POST /jobs/{id}/cancel': route({
    role: 'admin',
    summary: 'Cancel a job; what it has done stays',
    params: byId,
    reply: job,
    async handle({ store, params }) {
      await store.jobs.cancel(params.id);
      return shown(await store.jobs.get(params.id));
    },
  }),

  'POST /reprocess': route({
    role: 'admin',
    summary: 'Begin a job that reads archived pages again: those of the sources named, or all',
    body: z.strictObject({ sourceIds: z.array(id).min(1).max(1000).optional() }),
    reply: job,
    async handle({ store, body }) {
      for (const sourceId of body.sourceIds ?? []) await store.sources.get(sourceId);
      return shown(await store.jobs.get(await store.jobs.start('reprocess', body)));
    },
  }),
};
