import type { Document } from '../../domain/document.ts';
import type { Condition } from '../../query/compile.ts';
import { matches } from '../../query/match.ts';
import { type Facts, subjectOf } from '../../query/subject.ts';
import { loadDocuments } from '../documents/load.ts';
import { inChunks } from '../engine/bulk.ts';
import { withoutNulls } from '../engine/rows.ts';
import type { Session } from '../engine/session.ts';
import type { Plan } from './plan.ts';

/** Documents with all that a query can ask about them, as the matcher takes them. */
export async function loadFacts(session: Session, ids: number[]): Promise<(Document & Facts)[]> {
  const rows = await inChunks(ids, (chunk) =>
    session.db
      .selectFrom('documents')
      .leftJoin('sources', 'sources.id', 'documents.source_id')
      .leftJoin('tags', 'tags.document_id', 'documents.id')
      .select(['documents.id', 'group_name as group', 'tier', 'tag'])
      .where('documents.id', 'in', chunk)
      .execute(),
  );
  const extras = new Map<number, Pick<Facts, 'group' | 'tier'> & { tags: string[] }>();
  for (const { id, tag, ...source } of rows) {
    const extra = extras.getOrInsertComputed(id, () => ({ ...withoutNulls(source), tags: [] }));
    if (tag !== null) extra.tags.push(tag);
  }
  return (await loadDocuments(session, ids)).map((document) => ({ ...document, ...extras.get(document.id) }));
}

async function loadTexts({ db }: Session, ids: number[]): Promise<(Facts & { id: number })[]> {
  const rows = await db.selectFrom('contents').select(['id', 'title', 'text']).where('id', 'in', ids).execute();
  return rows.map(({ id, title, text }) => ({ id, title: title ?? undefined, text }));
}

function hasField(node: Condition): boolean {
  if (node.type === 'not') return hasField(node.child);
  return 'children' in node ? node.children.some(hasField) : node.type === 'field';
}

/** Those of the documents that the matcher accepts, in no order. Only one chunk of texts is in memory at a time. */
export function recheck(session: Session, { query, clock }: Plan, ids: number[]): Promise<number[]> {
  const load = hasField(query.condition) ? loadFacts : loadTexts;
  return inChunks(ids, async (chunk) =>
    (await load(session, chunk)).filter((facts) => matches(query, subjectOf(facts), clock)).map(({ id }) => id),
  );
}
