import { z } from 'zod';
import { Problem } from '../../domain/problem.ts';
import { METRICS_TYPE, renderMetrics } from '../metrics.ts';
import { route } from '../route.ts';

/** These sit at the root, where monitoring tools look for them. */
export const health = {
  'GET /healthz': route({
    role: 'anyone',
    summary: 'Whether the server can reach its store',
    reply: z.object({ ok: z.boolean() }),
    async handle({ store }) {
      await store.setup.needed().catch((cause) => {
        throw new Problem('unavailable', { en: 'The store does not answer.', zh: '数据库没有响应。' }, { cause });
      });
      return { ok: true };
    },
  }),

  'GET /metrics': route({
    role: 'viewer',
    summary: 'Figures for Prometheus',
    produces: 'text/plain',
    handle: async ({ store, http }) => http.body(await renderMetrics(store), 200, { 'Content-Type': METRICS_TYPE }),
  }),
};
