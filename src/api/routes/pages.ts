import { z } from 'zod';
import { deadline } from '../../crawl/fetch/deadline.ts';
import { checkOptions } from '../../crawl/options.ts';
import { fetchSample } from '../../crawl/sample.ts';
import type { ArchivedPage } from '../../domain/frontier.ts';
import type { Inspection } from '../../domain/inspection.ts';
import { messageOf, notFound, Problem } from '../../domain/problem.ts';
import { MAX_RULE_LENGTH } from '../../domain/rules.ts';
import type { SourceOptions } from '../../domain/source.ts';
import type { Store } from '../../store/index.ts';
import { route } from '../route.ts';
import { byId, count, id, instant, message } from '../schemas/common.ts';
import { inspection } from '../schemas/inspection.ts';
import { address, options } from '../schemas/source.ts';
import type { Services } from '../services.ts';
import { runAside } from '../side-pool.ts';

const FETCH_MS = 40_000;

const { encoding } = options.shape;

async function archived(store: Store, pageId: number): Promise<ArchivedPage> {
  const [page] = await store.pages.load([pageId]);
  if (!page) throw notFound({ en: 'page', zh: '网页' });
  return page;
}

const encodingOf = (page: ArchivedPage, given?: string): string | undefined =>
  given ?? page.origin?.source.options.encoding;

async function probe({ courier, settings }: Services, url: string, given: SourceOptions): Promise<Inspection> {
  const page = await fetchSample(courier, url, given.render, deadline(FETCH_MS)).catch((cause: unknown) => {
    // The site's refusal is not this API's own, whatever its status.
    throw cause instanceof Problem && cause.data.kind !== 'invalid'
      ? new Problem('unreadable', messageOf(cause), { cause })
      : cause;
  });
  return runAside('inspectPage', page, given, settings.timezone);
}

export const pages = {
  'POST /probe': route({
    role: 'admin',
    summary: 'Fetch an address now, and show what a source there would collect; its copy is kept for a day',
    body: z.strictObject({
      url: address,
      options: options.optional(),
      follow: z.boolean().default(true).describe("Whether to fetch a list's first link too"),
    }),
    reply: inspection.and(z.object({ first: inspection.optional(), firstError: message.optional() })),
    async handle(call) {
      const given = checkOptions(call.body.options ?? {});
      const found = await probe(call, call.body.url, given);
      const [link] = found.links;
      if (!link || !call.body.follow) return found;
      try {
        return { ...found, first: await probe(call, link.url, { ...given, sections: undefined }) };
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        return { ...found, firstError: error.data.message };
      }
    },
  }),

  'GET /sources/{id}/samples': route({
    role: 'admin',
    summary: "A few of a source's archived pages of each kind, to try rules on",
    params: byId,
    reply: z.object({
      items: z.array(
        z.object({
          id,
          url: z.string(),
          fetchedAt: instant,
          kind: z.enum(['list', 'article', 'thread', 'other']),
          error: message.optional(),
        }),
      ),
    }),
    handle: async ({ store, params }) => ({
      items: await store.pages.samples((await store.sources.get(params.id)).id),
    }),
  }),

  'POST /pages/{id}/read': route({
    role: 'admin',
    summary: "Read an archived page with these options, by default its source's, and store nothing",
    params: byId,
    body: z.strictObject({ options: options.optional() }),
    reply: inspection,
    async handle({ store, settings, params, body }) {
      const page = await archived(store, params.id);
      return runAside(
        'inspectPage',
        page,
        checkOptions(body.options) ?? page.origin?.source.options ?? {},
        settings.timezone,
      );
    },
  }),

  'GET /pages/{id}/copy': route({
    role: 'admin',
    summary: 'A copy of an archived page that runs and loads nothing, with each element numbered in `data-element`',
    params: byId,
    query: z.object({ encoding }),
    reply: z.object({ url: z.string(), html: z.string() }),
    async handle({ store, params, query }) {
      const page = await archived(store, params.id);
      return { url: page.url, html: await runAside('copyPage', page, encodingOf(page, query.encoding)) };
    },
  }),

  'GET /pages/{id}/selectors': route({
    role: 'admin',
    summary: 'Selectors for an element of the copy: for it alone, and for all like it',
    params: byId,
    query: z.object({ element: count, encoding }),
    reply: z.object({ only: z.string(), alike: z.string() }),
    async handle({ store, params, query }) {
      const page = await archived(store, params.id);
      return runAside('suggestFor', page, query.element, encodingOf(page, query.encoding));
    },
  }),

  'GET /pages/{id}/matches': route({
    role: 'admin',
    summary: 'The elements of the copy that a selector matches',
    params: byId,
    query: z.object({ selector: z.string().min(1).max(MAX_RULE_LENGTH), encoding }),
    reply: z.object({ elements: z.array(count) }),
    async handle({ store, params, query }) {
      const page = await archived(store, params.id);
      return { elements: await runAside('matchSelector', page, query.selector, encodingOf(page, query.encoding)) };
    },
  }),
};
