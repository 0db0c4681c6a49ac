import type { DocumentContent } from '../../domain/document.ts';
import type { PreparedDocument } from '../../domain/frontier.ts';
import type { Priority } from '../../domain/task.ts';
import { bareDay } from '../../query/moment.ts';
import { DATED } from '../schema/documents.ts';
import type { Tables } from '../schema/tables.ts';

/** A document with where and when it was found. */
export interface Arrival {
  document: PreparedDocument;
  sourceId?: number;
  pageId?: number;
  fetchedAt: number;
  /** Of its analysis. By default `bulk`. */
  priority?: Priority;
  imported?: boolean;
}

export function timing(
  { published, publishedAt }: Pick<PreparedDocument, 'published' | 'publishedAt'>,
  fetchedAt: number,
): Pick<Tables['documents'], 'time' | 'dated' | 'day'> {
  if (!published || publishedAt === undefined) return { time: fetchedAt, dated: DATED.no, day: null };
  const day = bareDay(published) ?? null;
  return { time: publishedAt, dated: day === null ? DATED.minute : DATED.day, day };
}

/** What `contents` holds besides the title and text. */
export const DETAILS = ['url', 'thread', 'published', 'author', 'source', 'image', 'section'] as const;

export function contentRow(id: number, document: DocumentContent & { digest: string }): Tables['contents'] {
  const { digest, url = null, thread = null, published = null, author = null, source = null } = document;
  const { image = null, section = null, title = null, text } = document;
  return { id, digest, url, thread, published, author, source, image, section, title, text };
}
