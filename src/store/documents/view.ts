import type { Document, Paged } from '../../domain/document.ts';
import { notFound } from '../../domain/problem.ts';
import type { DocumentView } from '../../domain/selection.ts';
import { compileQuery } from '../../query/compile.ts';
import { highlight } from '../../query/highlight.ts';
import { subjectOf } from '../../query/subject.ts';
import type { Session } from '../engine/session.ts';
import { readCursor, writeCursor } from '../search/cursor.ts';
import { loadDocuments } from './load.ts';

interface PageRequest {
  limit: number;
  cursor?: string;
}

/** In the order they were written, which is not always the order in which their pages were fetched. */
async function postsOf(session: Session, thread: string, { limit, cursor }: PageRequest): Promise<Paged<Document>> {
  let query = session.db
    .selectFrom('contents')
    .innerJoin('documents as d', 'd.id', 'contents.id')
    .select(['d.time', 'd.id'])
    .where('thread', '=', thread);
  if (cursor) {
    const [time = 0, id = 0] = readCursor(cursor, 'thread', 2);
    query = query.where(({ eb, refTuple, tuple }) => eb(refTuple('d.time', 'd.id'), '>', tuple(time, id)));
  }
  const rows = await query
    .orderBy('d.time')
    .orderBy('d.id')
    .limit(limit + 1)
    .execute();
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  const ids = rows.slice(0, limit).map((row) => row.id);
  return { items: await loadDocuments(session, ids), cursor: last && writeCursor('thread', [last.time, last.id]) };
}

/** A document for reading: where a query matches it, and for a post a page of its thread. */
export async function viewDocument(
  session: Session,
  id: number,
  source: string,
  page: PageRequest,
): Promise<DocumentView & { thread?: Paged<DocumentView> }> {
  const [document] = await loadDocuments(session, [id]);
  if (!document) throw notFound({ en: 'document', zh: '文章' });
  const query = compileQuery(source);
  const view = (each: Document): DocumentView => ({ document: each, highlights: highlight(query, subjectOf(each)) });
  if (!document.thread) return view(document);
  const posts = await postsOf(session, document.thread, page);
  return { ...view(document), thread: { ...posts, items: posts.items.map(view) } };
}
