import { z } from 'zod';
import { addSources, collectNow } from '../../crawl/sources.ts';
import type { Credential } from '../../domain/account.ts';
import type { Source } from '../../domain/source.ts';
import { route } from '../route.ts';
import { byId, id } from '../schemas/common.ts';
import { paged, pageOf, shortList } from '../schemas/paging.ts';
import { checkOptions, newSource, run, source, sourceChanges } from '../schemas/source.ts';

const RUNS_SHOWN = 50;
const MAX_ADDED_AT_ONCE = 1000;

/** A private feed's key sits in its address or options, so only admins see those whole. */
function shownTo(caller: Credential, source: Source): Source {
  if (caller.role === 'admin') return source;
  const { origin, pathname } = new URL(source.url);
  return { ...source, url: source.via?.keywords ? source.url : origin + pathname, options: {} };
}

export const sources = {
  'GET /sources': route({
    role: 'viewer',
    summary: 'List sources, each with its latest run',
    query: shortList,
    reply: paged(source),
    handle: async ({ store, caller, query }) =>
      pageOf(
        (await store.sources.list()).map((each) => shownTo(caller, each)),
        query,
      ),
  }),

  'POST /sources': route({
    role: 'admin',
    summary: 'Add sources, all or none; one that is there already stays as it is',
    body: z.strictObject({ sources: z.array(newSource).min(1).max(MAX_ADDED_AT_ONCE) }),
    reply: z.object({ items: z.array(z.object({ id, added: z.boolean() })).describe('In the order given') }),
    async handle({ store, body }) {
      for (const { options } of body.sources) checkOptions(options);
      return { items: await addSources(store, body.sources) };
    },
  }),

  'GET /sources/{id}': route({
    role: 'viewer',
    summary: `A source, with its latest ${RUNS_SHOWN} runs`,
    params: byId,
    reply: source.and(z.object({ runs: z.array(run) })),
    handle: async ({ store, caller, params }) => ({
      ...shownTo(caller, await store.sources.get(params.id)),
      runs: await store.runs.history(params.id, RUNS_SHOWN),
    }),
  }),

  'PATCH /sources/{id}': route({
    role: 'admin',
    summary: 'Edit, pause or resume a source; null clears a field, and options are replaced whole',
    params: byId,
    body: sourceChanges,
    reply: source,
    handle({ store, params, body }) {
      checkOptions(body.options);
      return store.sources.update(params.id, body);
    },
  }),

  'DELETE /sources/{id}': route({
    role: 'admin',
    summary: 'Delete a source; its documents stay',
    params: byId,
    handle: ({ store, params }) => store.sources.remove(params.id),
  }),

  'POST /sources/{id}/collect': route({
    role: 'admin',
    summary: 'Begin a run now, unless one is under way',
    params: byId,
    reply: source,
    async handle({ store, params }) {
      await collectNow(store, [params.id]);
      return store.sources.get(params.id);
    },
  }),
};
