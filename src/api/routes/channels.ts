import { z } from 'zod';
import { CHANNEL_FACTS, CHANNEL_KINDS } from '../../domain/channel.ts';
import { route } from '../route.ts';
import { channel, channelChanges, channelFacts, delivery, deliveryFilter, newChannel } from '../schemas/channel.ts';
import { byId, message } from '../schemas/common.ts';
import { cursorId, firstPage, paged, paging } from '../schemas/paging.ts';

export const channels = {
  'GET /channels': route({
    role: 'viewer',
    summary: 'List the channels with their health, and the kinds that can be added',
    reply: z.object({ items: z.array(channel), kinds: z.array(channelFacts) }),
    handle: async ({ store, caller }) => ({
      items: (await store.channels.list()).map((each) =>
        caller.role === 'admin' ? each : { ...each, mail: undefined },
      ),
      kinds: CHANNEL_KINDS.map((kind) => ({ kind, ...CHANNEL_FACTS[kind] })),
    }),
  }),

  'POST /channels': route({
    role: 'admin',
    summary: 'Add a channel',
    body: newChannel,
    reply: channel,
    handle: ({ store, body }) => store.channels.add(body),
  }),

  'PATCH /channels/{id}': route({
    role: 'admin',
    summary: 'Change a channel; an address or secret that is left out is kept, but a new server needs the secret again',
    params: byId,
    body: channelChanges,
    reply: channel,
    handle: ({ store, params, body }) => store.channels.update(params.id, body),
  }),

  'DELETE /channels/{id}': route({
    role: 'admin',
    summary: 'Delete a channel, with its secrets and whatever waits for it',
    params: byId,
    handle: ({ store, params }) => store.channels.remove(params.id),
  }),

  'POST /channels/{id}/test': route({
    role: 'analyst',
    summary: 'Send a test message now',
    params: byId,
    reply: z.object({ sent: z.boolean(), error: message.optional().describe('Why not, or what part was refused') }),
    async handle({ store, settings, courier, params }) {
      const { testChannel } = await import('../../monitor/channels/deliver.ts');
      const outcome = await testChannel({ store, settings, client: courier.client }, params.id);
      return { sent: outcome.sent, error: outcome.sent ? outcome.remark : outcome.message };
    },
  }),

  'POST /channels/{id}/retry': route({
    role: 'analyst',
    summary: 'Try what is failing again now',
    params: byId,
    handle: async ({ store, params }) => void (await store.channels.retry(params.id)),
  }),

  'GET /deliveries': route({
    role: 'viewer',
    summary: 'What was delivered where, and what still waits, newest first',
    query: deliveryFilter.extend(paging(50, 1000)),
    reply: paged(delivery),
    handle: async ({ store, query: { limit, cursor, ...filter } }) =>
      firstPage(await store.deliveries.list(filter, limit + 1, cursorId(cursor)), limit),
  }),
};
