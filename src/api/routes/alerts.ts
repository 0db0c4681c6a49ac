import { z } from 'zod';
import { hasRole } from '../../domain/account.ts';
import { route } from '../route.ts';
import { alert, alertFilter } from '../schemas/alert.ts';
import { byId, count, id } from '../schemas/common.ts';
import { cursorId, firstPage, paged, paging } from '../schemas/paging.ts';

export const alerts = {
  'GET /alerts': route({
    role: 'viewer',
    summary: 'The inbox, newest first',
    query: alertFilter.extend(paging(50, 200)),
    reply: paged(alert),
    handle: async ({ store, query: { limit, cursor, ...filter } }) =>
      firstPage(await store.alerts.list(filter, limit + 1, cursorId(cursor)), limit),
  }),

  'GET /alerts/count': route({
    role: 'viewer',
    summary: 'How many alerts there are, in all and of each severity',
    query: alertFilter,
    reply: z.object({ count, info: count, warning: count, critical: count }),
    async handle({ store, query }) {
      const counts = await store.alerts.count(query);
      return { count: counts.info + counts.warning + counts.critical, ...counts };
    },
  }),

  'GET /alerts/assignees': route({
    role: 'analyst',
    summary: 'The users who can handle an alert',
    reply: z.object({ items: z.array(z.object({ id, name: z.string() })) }),
    handle: async ({ store }) => ({
      items: (await store.users.list()).flatMap(({ id, name, role }) => (hasRole(role, 'analyst') ? { id, name } : [])),
    }),
  }),

  'POST /alerts/acknowledge': route({
    role: 'analyst',
    summary: 'Acknowledge all alerts that a filter takes',
    body: alertFilter.omit({ acknowledged: true }).extend({ upTo: id.describe('The newest alert that has been seen') }),
    reply: z.object({ count }),
    handle: async ({ store, caller, body: { upTo, ...filter } }) => ({
      count: await store.alerts.acknowledgeAll(filter, upTo, caller.userName),
    }),
  }),

  'GET /alerts/{id}': route({
    role: 'viewer',
    summary: 'An alert',
    params: byId,
    reply: alert,
    handle: ({ store, params }) => store.alerts.get(params.id),
  }),

  'PATCH /alerts/{id}': route({
    role: 'analyst',
    summary: 'Acknowledge or assign an alert, or undo that',
    params: byId,
    body: z.object({ acknowledged: z.boolean(), assignee: id.nullable().describe("A user's id") }).partial(),
    reply: alert,
    async handle({ store, caller, params, body }) {
      await store.alerts.handle([params.id], body, caller.userName);
      return store.alerts.get(params.id);
    },
  }),

  'POST /alerts/{id}/notes': route({
    role: 'analyst',
    summary: 'Add a note to an alert',
    params: byId,
    body: z.object({ text: z.string().trim().min(1).max(4000) }),
    reply: alert,
    handle: ({ store, caller, params, body }) => store.alerts.addNote(params.id, body.text, caller.userName),
  }),
};
