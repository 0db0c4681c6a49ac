import { type Edits, TEXT_FIELDS } from '../../domain/document.ts';
import { notFound } from '../../domain/problem.ts';
import { PRIORITY } from '../../domain/task.ts';
import { indexText } from '../../query/index-text.ts';
import { instantOf } from '../../text/zone.ts';
import type { Session } from '../engine/session.ts';
import { addToIndex, removeFromIndex } from '../search/indexing.ts';
import { announceChanges } from './announce.ts';
import { loadCorrections, saveCorrections } from './corrections.ts';
import { type Arrival, contentRow, timing } from './rows.ts';

async function reindex(session: Session, id: number): Promise<void> {
  const { title, text } = await session.db
    .selectFrom('contents')
    .select(['title', 'text'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  await removeFromIndex(session, [id]);
  await addToIndex(session, [{ id, ...indexText(title ?? '', text) }]);
}

/** Keeps what a document says now, before its publisher's edit replaces it. */
export async function keepRevision({ db }: Session, id: number, replacedAt: number): Promise<void> {
  const old = await db.selectFrom('contents').select(['title', 'text']).where('id', '=', id).executeTakeFirstOrThrow();
  await db
    .insertInto('revisions')
    .values({ document_id: id, replaced_at: replacedAt, ...old })
    .execute();
}

/** Replaces a document with a later reading of it, but for what users have corrected. */
export async function revise(
  session: Session,
  id: number,
  firstFetchedAt: number,
  { document, pageId }: Arrival,
): Promise<void> {
  const { db } = session;
  const corrected = (await loadCorrections(session, [id])).get(id) ?? {};
  const kept = Object.fromEntries(TEXT_FIELDS.flatMap((field) => (field in corrected ? [[field, undefined]] : [])));
  await db
    .updateTable('contents')
    .set({ ...contentRow(id, document), id: undefined, ...kept })
    .where('id', '=', id)
    .execute();
  const time = 'published' in corrected ? {} : timing(document, firstFetchedAt);
  await db
    .updateTable('documents')
    .set({ page_id: pageId, lang: document.lang ?? null, ...time })
    .where('id', '=', id)
    .execute();
  await reindex(session, id);
}

/** A user's edit of a wrong title, time or text. `timezone` places a time that names no zone. */
export async function editDocument(session: Session, id: number, edits: Edits, timezone: string): Promise<void> {
  const { db } = session;
  const row = await db.selectFrom('documents').select('fetched_at').where('id', '=', id).executeTakeFirst();
  if (!row) throw notFound({ en: 'document', zh: '文章' });
  const { title, text, published } = edits;
  if (TEXT_FIELDS.every((field) => edits[field] === undefined)) return;
  await saveCorrections(session, id, { title, text, published });
  await db.updateTable('contents').set({ title, text, published }).where('id', '=', id).execute();
  if (published !== undefined) {
    const time = timing(published ? { published, publishedAt: instantOf(published, timezone) } : {}, row.fetched_at);
    await db.updateTable('documents').set(time).where('id', '=', id).execute();
  }
  await reindex(session, id);
  await announceChanges(session, [id], PRIORITY.fresh);
}
