import { keyedSource } from '../crawl/sources.ts';
import { notFound } from '../domain/problem.ts';
import type { Source } from '../domain/source.ts';
import type { Store } from '../store/index.ts';

/** The sources that a user has named by id or by address. */
export async function findSources(store: Store, names: string[]): Promise<Source[]> {
  const sources = await store.sources.list();
  return names.map((name) => {
    const key = /^\d+$/.test(name) ? undefined : keyedSource({ url: name }).key;
    const source = sources.find(({ id, url }) => (key ? keyedSource({ url }).key === key : id === Number(name)));
    if (!source) throw notFound({ en: `source: ${name}`, zh: `来源：${name}` });
    return source;
  });
}
