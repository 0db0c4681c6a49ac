import { createHash } from 'node:crypto';
import type { DocumentContent } from '../domain/document.ts';
import type { PreparedDocument } from '../domain/frontier.ts';
import { indexText } from '../query/index-text.ts';
import { instantOf } from '../text/zone.ts';

export function digestOf(content: string | Uint8Array): string {
  return createHash('sha1').update(content).digest('base64url');
}

/** Computes all that storing a document needs. It is costly, and belongs in a worker thread. */
export function prepareDocument(key: string, content: DocumentContent, timezone: string): PreparedDocument {
  const { title = '', text, published } = content;
  return {
    ...content,
    key,
    digest: digestOf(`${title}\n${text}`),
    publishedAt: published ? instantOf(published, timezone) : undefined,
    index: indexText(title, text),
  };
}
