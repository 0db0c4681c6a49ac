import { randomUUID } from 'node:crypto';
import { prepareDocument } from '../../src/crawl/prepare.ts';
import type { DocumentContent } from '../../src/domain/document.ts';
import type { Store } from '../../src/store/index.ts';

export type Draft = Partial<DocumentContent> & { key?: string; sourceId?: number; fetchedAt?: number };

/** Stores documents as a crawl would, without analysing them, and returns their ids. */
export async function addDocuments(store: Store, drafts: Draft[]) {
  const arrivals = drafts.map(({ key = randomUUID(), sourceId, fetchedAt = Date.now(), ...content }) => ({
    document: prepareDocument(key, { kind: 'article', text: '', ...content }, 'Asia/Shanghai'),
    sourceId,
    fetchedAt,
  }));
  return (await store.documents.save(arrivals)).map(({ id }) => id);
}
