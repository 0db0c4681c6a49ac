import { z } from 'zod';
import { checkOptions } from '../../crawl/options.ts';
import { addSources, collectNow, editSources } from '../../crawl/sources.ts';
import type { Credential } from '../../domain/account.ts';
import { notFound } from '../../domain/problem.ts';
import type { Source } from '../../domain/source.ts';
import { withoutKeys } from '../../net/credentials.ts';
import type { Store } from '../../store/index.ts';
import { route } from '../route.ts';
import { byId, id } from '../schemas/common.ts';
import { paged, pageOf, shortList } from '../schemas/paging.ts';
import { newSource, options, run, source, sourceChanges } from '../schemas/source.ts';

const RUNS_SHOWN = 50;
const MAX_ADDED_AT_ONCE = 1000;

/** A private feed's key sits in its address or options, so only admins see those whole. */
function shownTo(caller: Credential, source: Source): Source {
  if (caller.role === 'admin') return source;
  return { ...source, url: withoutKeys(source.url), options: {} };
}

const ids = z.array(id).min(1).max(MAX_ADDED_AT_ONCE);

async function named(store: Store, given: number[]): Promise<Source[]> {
  const found = await store.sources.list(given);
  if (found.length < new Set(given).size) throw notFound({ en: 'source', zh: '来源' });
  return found;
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
      const checked = body.sources.map((each) => ({ ...each, options: checkOptions(each.options) }));
      return { items: await addSources(store, checked) };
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
    async handle({ store, settings, params, body }) {
      const edit = {
        source: await store.sources.get(params.id),
        changes: { ...body, options: checkOptions(body.options) },
      };
      return (await editSources(store, [edit], settings.timezone))[0] as Source;
    },
  }),

  'PATCH /sources': route({
    role: 'admin',
    summary: 'Edit, pause or resume many sources, all or none; the options given join those that each has',
    body: z.strictObject({
      ids,
      changes: sourceChanges,
      unset: z.array(options.keyof()).optional().describe('Options to remove'),
    }),
    reply: z.object({ items: z.array(source) }),
    async handle({ store, settings, body: { ids, changes, unset = [] } }) {
      const { cron, intervalMinutes } = changes.options ?? {};
      // One schedule replaces the other.
      const dropped = [...unset, ...(cron || intervalMinutes ? ['cron', 'intervalMinutes'] : [])];
      const edits = (await named(store, ids)).map((source) => {
        const kept = Object.entries(source.options).filter(([name]) => !dropped.includes(name));
        return {
          source,
          changes: { ...changes, options: checkOptions({ ...Object.fromEntries(kept), ...changes.options }) },
        };
      });
      return { items: await editSources(store, edits, settings.timezone) };
    },
  }),

  'POST /sources/actions': route({
    role: 'admin',
    summary: 'Collect from, stop or delete many sources',
    body: z.strictObject({ ids, action: z.enum(['collect', 'stop', 'delete']) }),
    async handle({ store, body }) {
      const all = (await named(store, body.ids)).map((each) => each.id);
      if (body.action === 'collect') return collectNow(store, all);
      for (const each of all) await (body.action === 'stop' ? store.sources.stop(each) : store.sources.remove(each));
    },
  }),

  'POST /sources/{id}/stop': route({
    role: 'admin',
    summary: 'End the run under way; the next goes on from there',
    params: byId,
    reply: source,
    handle: ({ store, params }) => store.sources.stop(params.id),
  }),

  'DELETE /sources/{id}': route({
    role: 'admin',
    summary: 'Delete a source; its documents stay',
    params: byId,
    handle: ({ store, params }) => store.sources.remove(params.id),
  }),

  'POST /sources/{id}/collect': route({
    role: 'admin',
    summary: 'Begin a run now; one that is under way looks for fresh items',
    params: byId,
    reply: source,
    async handle({ store, params }) {
      await collectNow(store, [params.id]);
      return store.sources.get(params.id);
    },
  }),
};
