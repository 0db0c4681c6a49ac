import { z } from 'zod';
import { PERIODS } from '../../domain/selection.ts';
import { previewMonitor } from '../../monitor/preview.ts';
import { shareOfVoice } from '../../monitor/voice.ts';
import { formOfQuery, queryOfForm } from '../../query/form.ts';
import { route } from '../route.ts';
import { byId, count, id } from '../schemas/common.ts';
import { hit } from '../schemas/document.ts';
import { monitor, monitorChanges, newMonitor, preview, previewRequest, queryForm, voice } from '../schemas/monitor.ts';
import { paged, pageOf, shortList } from '../schemas/paging.ts';
import { selection, selectionOf } from '../schemas/selection.ts';
import { annotationChanges, standing } from '../schemas/standing.ts';
import { previewOnTopic } from '../topic-views.ts';

export const monitors = {
  'GET /monitors': route({
    role: 'viewer',
    summary: 'List monitors. For their documents, give `monitor` to /documents and its counts and export',
    query: shortList,
    reply: paged(monitor),
    handle: async ({ store, query }) => pageOf(await store.monitors.list(), query),
  }),

  'POST /monitors': route({
    role: 'analyst',
    summary: 'Add a monitor, which is then filled from history without alerting',
    body: newMonitor,
    reply: monitor,
    handle: ({ store, body }) => store.monitors.add(body),
  }),

  'POST /monitors/preview': route({
    role: 'analyst',
    summary: 'What a monitor would match, and masks that it may need',
    body: previewRequest,
    reply: preview,
    handle({ store, settings: { timezone }, body: { query, masks, sourceIds, topic, limit } }) {
      const chosen = { query, masks, sourceId: sourceIds, timezone };
      return topic ? previewOnTopic(store, chosen, topic, limit) : previewMonitor(store, chosen, limit);
    },
  }),

  'POST /monitors/form': route({
    role: 'analyst',
    summary: 'A query as a form: all of, any of, none of',
    body: z.object({ query: z.string() }),
    reply: queryForm,
    handle: ({ body }) => formOfQuery(body.query),
  }),

  'POST /monitors/query': route({
    role: 'analyst',
    summary: 'A form as a query',
    body: queryForm.partial(),
    reply: z.object({ query: z.string() }),
    handle: ({ body }) => ({ query: queryOfForm({ all: [], any: [], none: [], rest: '', ...body }) }),
  }),

  'GET /monitors/{id}': route({
    role: 'viewer',
    summary: 'A monitor',
    params: byId,
    reply: monitor,
    handle: ({ store, params }) => store.monitors.get(params.id),
  }),

  'PATCH /monitors/{id}': route({
    role: 'analyst',
    summary: 'Edit a monitor; what is left out stays as it is',
    params: byId,
    body: monitorChanges,
    reply: monitor,
    handle: ({ store, params, body }) => store.monitors.update(params.id, body),
  }),

  'DELETE /monitors/{id}': route({
    role: 'analyst',
    summary: 'Remove a monitor with its alerts, marks and notes, and stop its own sources; documents stay',
    params: byId,
    handle: ({ store, params }) => store.monitors.remove(params.id),
  }),

  'GET /monitors/{id}/fill': route({
    role: 'viewer',
    summary: 'How far a monitor has been filled from history',
    params: byId,
    reply: z.object({ filling: z.boolean(), done: count.optional(), total: count.optional() }),
    async handle({ store, params }) {
      const { fillJob } = await store.monitors.get(params.id);
      if (!fillJob) return { filling: false };
      const { done, total } = await store.jobs.get(fillJob);
      return { filling: true, done, total };
    },
  }),

  'GET /monitors/{id}/voice': route({
    role: 'viewer',
    summary: "Share of voice: the monitor's subject, and then its rivals",
    params: byId,
    query: selection.omit({ monitor: true, rival: true }).extend({ by: z.enum(PERIODS).optional() }),
    reply: z.object({ items: z.array(voice) }),
    handle: async ({ store, settings, params, query: { by, ...chosen } }) => ({
      items: await shareOfVoice(store, { ...selectionOf(chosen, settings), monitor: params.id }, by),
    }),
  }),

  'PATCH /monitors/{id}/documents': route({
    role: 'analyst',
    summary: "Mark, pin, exclude or note some of a monitor's matches; null takes back what was said",
    params: byId,
    body: annotationChanges.extend({ ids: z.array(id).min(1).max(200) }),
    reply: z.object({ items: z.array(standing) }),
    handle: async ({ store, caller, params, body: { ids, ...changes } }) => ({
      items: await store.annotations.set(params.id, ids, changes, caller.userName),
    }),
  }),

  'GET /monitors/{id}/to-mark': route({
    role: 'analyst',
    summary: 'The matches whose marks would teach the relevance filter most',
    params: byId,
    query: z.object({ limit: z.int().min(1).max(100).default(10) }),
    reply: z.object({ items: z.array(hit) }),
    handle: async ({ store, params, query }) => ({ items: await store.relevance.toMark(params.id, query.limit) }),
  }),
};
