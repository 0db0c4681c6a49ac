import { KEYWORD_KINDS, type KeywordKind } from '../../domain/service.ts';
import type { NewSource } from '../../domain/source.ts';
import type { Store } from '../../store/index.ts';
import { addSources } from '../sources.ts';
import { tidyKeywords } from './keywords.ts';
import { servicesFor } from './seeds.ts';

export interface KeywordRequest extends Pick<NewSource, 'name' | 'group'> {
  keywords: string;
  /** By default both. */
  kinds?: readonly KeywordKind[];
}

/**
 * Adds a search source and a social one for some keywords, each only if a service is switched on for it. The same
 * keywords give the same sources again.
 */
export async function addKeywordSources(
  store: Store,
  { keywords, kinds = KEYWORD_KINDS, name, group }: KeywordRequest,
): Promise<{ id: number; added: boolean; kind: KeywordKind }[]> {
  const tidied = tidyKeywords(keywords);
  const services = await store.services.list();
  const served = KEYWORD_KINDS.filter((kind) => kinds.includes(kind) && servicesFor(services, kind).length);
  const added = await addSources(
    store,
    served.map((kind) => ({ url: `${kind}:${tidied}`, name, group })),
  );
  return added.map((source, at) => ({ ...source, kind: served[at] as KeywordKind }));
}
