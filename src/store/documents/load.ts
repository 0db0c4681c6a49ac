import type { Document } from '../../domain/document.ts';
import { inChunks } from '../engine/bulk.ts';
import { fromJson, withoutNulls } from '../engine/rows.ts';
import type { Session } from '../engine/session.ts';

/** The documents with these ids, in the same order. One that no longer exists is left out. */
export async function loadDocuments({ db }: Session, ids: number[]): Promise<Document[]> {
  const rows = await inChunks(ids, (chunk) =>
    db
      .selectFrom('documents')
      .innerJoin('contents', 'contents.id', 'documents.id')
      .leftJoin('imported_rows', 'imported_rows.document_id', 'documents.id')
      .select([
        'documents.id',
        'kind',
        'url',
        'site',
        'lang',
        'title',
        'text',
        'published',
        'author',
        'source',
        'image',
      ])
      .select([
        'section',
        'thread',
        'views',
        'replies',
        'time',
        'category',
        'subcategory',
        'sentiment',
        'keywords',
        'story',
      ])
      .select([
        'source_id as sourceId',
        'reprint_of as reprintOf',
        'fetched_at as fetchedAt',
        'analyzed_at as analyzedAt',
      ])
      .select(['imported', 'external_id as externalId', 'extra'])
      .where('documents.id', 'in', chunk)
      .execute(),
  );
  const byId = new Map(rows.map((row) => [row.id, row]));
  return ids.flatMap((id) => {
    const row = byId.get(id);
    if (!row) return [];
    return withoutNulls({
      ...row,
      keywords: fromJson<string[]>(row.keywords),
      imported: row.imported === 1 || null,
      extra: fromJson<Record<string, unknown>>(row.extra),
      fetchedAt: new Date(row.fetchedAt).toISOString(),
      analyzedAt: row.analyzedAt === null ? null : new Date(row.analyzedAt).toISOString(),
    });
  });
}
