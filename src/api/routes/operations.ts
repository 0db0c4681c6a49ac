import { z } from 'zod';
import { type DeadLetter, QUEUES, type QueueDepth, ROLES, type WorkerInfo } from '../../domain/task.ts';
import { route } from '../route.ts';
import { count, id, instant, message } from '../schemas/common.ts';
import { cursorId, firstPage, paged, paging } from '../schemas/paging.ts';

const queue = z.enum(QUEUES);
const depth: z.ZodType<QueueDepth> = z.object({ queue, waiting: count, running: count, dead: count });

const worker: z.ZodType<WorkerInfo> = z.object({
  id: z.string(),
  machine: z.string(),
  pid: z.int(),
  roles: z.array(z.enum(ROLES)),
  startedAt: instant,
  seenAt: instant,
  done: z.partialRecord(z.enum(ROLES), count),
});

const deadLetter: z.ZodType<DeadLetter> = z.object({
  id,
  queue,
  ref: id.describe('The page, document, delivery or job'),
  attempts: count,
  error: message,
  failedAt: instant,
});

export const operations = {
  'GET /operations': route({
    role: 'admin',
    summary: 'The depth of each queue, and the live workers',
    reply: z.object({ queues: z.array(depth), workers: z.array(worker) }),
    handle: async ({ store }) => ({ queues: await store.tasks.depths(), workers: await store.workers.list() }),
  }),

  'GET /dead-letters': route({
    role: 'admin',
    summary: 'Tasks that failed too often, newest first',
    query: z.object(paging(100, 1000)),
    reply: paged(deadLetter),
    handle: async ({ store, query: { limit, cursor } }) =>
      firstPage(await store.tasks.deadLetters(limit + 1, cursorId(cursor)), limit),
  }),

  'POST /dead-letters/retry': route({
    role: 'admin',
    summary: 'Queue dead letters again: those named, or all',
    body: z.strictObject({ ids: z.array(id).max(1000).optional() }),
    reply: z.object({ retried: count }),
    handle: async ({ store, body }) => ({ retried: await store.tasks.revive(body.ids) }),
  }),
};
