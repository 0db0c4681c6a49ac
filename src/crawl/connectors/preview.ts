import { type Message, Problem } from '../../domain/problem.ts';
import type { Service } from '../../domain/service.ts';
import type { Courier } from '../fetch/request.ts';
import { ask } from './ask.ts';
import type { Result } from './connector.ts';
import { parseKeywords, type Term, tidyKeywords } from './keywords.ts';
import { type Merged, mergeResults } from './results.ts';
import { NO_SERVICE, servicesFor } from './seeds.ts';
import { CONNECTORS } from './services/index.ts';

const MAX_SHOWN = 100;

export interface Preview {
  results: Merged[];
  services: { id: number; name: string; found: number; error?: Message }[];
}

async function resultsOf(courier: Courier, { id }: Service, terms: Term[], signal: AbortSignal): Promise<Result[]> {
  const { service, key } = await courier.store.services.withKey(id);
  const answer = await ask(courier, { service, key, terms, paging: {} }, signal);
  if (!answer) return [];
  const at = { url: new URL(service.url).origin, paging: {}, fetchedAt: Date.now() };
  const { results = [], posts = [] } = CONNECTORS[service.kind].read(answer, at);
  return [...results, ...posts.map(({ url, text, published }) => ({ url, text, published }))];
}

/**
 * Asks services at once for the first page of the first alternative, and stores nothing. By default they are all the
 * search engines; an account may cost money, so it is asked only by name.
 */
export async function previewSearch(
  courier: Courier,
  keywords: string,
  ids: number[] | undefined,
  signal: AbortSignal,
): Promise<Preview> {
  const [terms = []] = parseKeywords(tidyKeywords(keywords));
  const all = await courier.store.services.list();
  const chosen = ids ? all.filter(({ id }) => ids.includes(id)) : servicesFor(all, 'search');
  if (!chosen.length) throw new Problem('conflict', NO_SERVICE);
  const answers = await Promise.all(
    chosen.map(async (service) => {
      const { id, name } = service;
      try {
        return { id, name, results: await resultsOf(courier, service, terms, signal) };
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        return { id, name, results: [], error: error.data.message };
      }
    }),
  );
  return {
    results: mergeResults(answers).slice(0, MAX_SHOWN),
    services: answers.map(({ results, ...service }) => ({ ...service, found: results.length })),
  };
}
