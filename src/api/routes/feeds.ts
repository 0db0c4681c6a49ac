import type { Context } from 'hono';
import { z } from 'zod';
import { digestOf, newSecret } from '../accounts/secrets.ts';
import { route } from '../route.ts';
import { byId } from '../schemas/common.ts';

const ENTRIES = 100;

const originOf = (http: Context, publicUrl?: string): string => new URL(publicUrl ?? http.req.url).origin;

export const feeds = {
  'POST /monitors/{id}/feed': route({
    role: 'analyst',
    summary: "Make the secret address of a monitor's Atom feed. It is shown once, and any earlier one stops working",
    params: byId,
    reply: z.object({ url: z.string() }),
    async handle({ store, publicUrl, http, params }) {
      const { secret, digest } = newSecret();
      await store.monitors.setFeed(params.id, digest);
      return { url: `${originOf(http, publicUrl)}/api/feeds/${secret}` };
    },
  }),

  'DELETE /monitors/{id}/feed': route({
    role: 'analyst',
    summary: "Revoke the address of a monitor's feed",
    params: byId,
    handle: ({ store, params }) => store.monitors.setFeed(params.id, null),
  }),

  'GET /feeds/{token}': route({
    role: 'anyone',
    summary: "A monitor's newest matches as Atom, for whoever has its secret address",
    params: z.object({ token: z.string().max(200) }),
    produces: 'application/atom+xml',
    async handle({ store, settings: { timezone }, publicUrl, http, params }) {
      const monitor = await store.monitors.byFeed(digestOf(params.token));
      const [{ atomFeed }, { items }] = await Promise.all([
        import('../../monitor/feed.ts'),
        store.search.list({ monitor: monitor.id, timezone }, { limit: ENTRIES }),
      ]);
      const headers = { 'Content-Type': 'application/atom+xml; charset=utf-8' };
      return http.body(atomFeed(monitor, items, originOf(http, publicUrl)), 200, headers);
    },
  }),
};
