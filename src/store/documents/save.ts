import type { Insertable, Updateable } from 'kysely';
import type { PreparedDocument } from '../../domain/frontier.ts';
import { bareDay } from '../../query/moment.ts';
import { inChunks, updateMany } from '../engine/bulk.ts';
import type { Session } from '../engine/session.ts';
import { DATED } from '../schema/documents.ts';
import type { Tables } from '../schema/tables.ts';
import { addToIndex, removeFromIndex } from '../search/indexing.ts';

/** A document with where and when it was found. */
export interface Arrival {
  document: PreparedDocument;
  sourceId?: number;
  pageId?: number;
  fetchedAt: number;
}

export interface Saved {
  id: number;
  fate: 'stored' | 'revised' | 'duplicate';
}

function timing(
  { published, publishedAt }: PreparedDocument,
  fetchedAt: number,
): Pick<Tables['documents'], 'time' | 'dated' | 'day'> {
  if (!published || publishedAt === undefined) return { time: fetchedAt, dated: DATED.no, day: null };
  const day = bareDay(published) ?? null;
  return { time: publishedAt, dated: day === null ? DATED.minute : DATED.day, day };
}

function contentRow(id: number, document: PreparedDocument): Insertable<Tables['contents']> {
  const { digest, url = null, thread = null, published = null, author = null, source = null } = document;
  const { image = null, section = null, title = null, text } = document;
  return { id, digest, url, thread, published, author, source, image, section, title, text };
}

async function insert(session: Session, arrivals: Arrival[]): Promise<Map<string, number>> {
  const { db } = session;
  const rows = arrivals.map(({ document, sourceId = null, pageId = null, fetchedAt }) => {
    const { key, kind, site = null, lang = null, views = null, replies = null } = document;
    const found = { source_id: sourceId, page_id: pageId, fetched_at: fetchedAt };
    return { key, kind, site, lang, views, replies, ...found, ...timing(document, fetchedAt) };
  });
  // Another worker may be storing the same document from an alias of its address.
  const inserted = await inChunks(rows, (chunk) =>
    db
      .insertInto('documents')
      .values(chunk)
      .onConflict((conflict) => conflict.doNothing())
      .returning(['key', 'id'])
      .execute(),
  );
  const ids = new Map(inserted.map(({ key, id }) => [key, id]));
  const stored = arrivals.flatMap(({ document }) => {
    const id = ids.get(document.key);
    return id === undefined ? [] : [{ id, document }];
  });
  const contents = stored.map(({ id, document }) => contentRow(id, document));
  await inChunks(contents, (chunk) => db.insertInto('contents').values(chunk).execute());
  await addToIndex(
    session,
    stored.map(({ id, document }) => ({ id, ...document.index })),
  );
  return ids;
}

async function revise(
  session: Session,
  id: number,
  firstFetchedAt: number,
  { document, pageId, fetchedAt }: Arrival,
): Promise<void> {
  const { db } = session;
  const old = await db.selectFrom('contents').select(['title', 'text']).where('id', '=', id).executeTakeFirstOrThrow();
  await db
    .insertInto('revisions')
    .values({ document_id: id, replaced_at: fetchedAt, ...old })
    .execute();
  await updateMany(session, 'contents', 'id', [contentRow(id, document)]);
  await removeFromIndex(session, [id]);
  await addToIndex(session, [{ id, ...document.index }]);
  await db
    .updateTable('documents')
    .set({ page_id: pageId, ...timing(document, firstFetchedAt) })
    .where('id', '=', id)
    .execute();
}

/** Stores what is new and revises what has changed. Returns what became of each arrival, in order. */
export async function saveDocuments(session: Session, arrivals: Arrival[]): Promise<Saved[]> {
  const { db } = session;
  const firsts = new Map<string, Arrival>();
  for (const arrival of arrivals) if (!firsts.has(arrival.document.key)) firsts.set(arrival.document.key, arrival);
  const find = (keys: string[]) =>
    inChunks(keys, (chunk) =>
      db
        .selectFrom('documents')
        .innerJoin('contents', 'contents.id', 'documents.id')
        .select(['documents.id', 'key', 'digest', 'fetched_at'])
        .where('key', 'in', chunk)
        .execute(),
    );

  const knownKeys = new Set((await find([...firsts.keys()])).map((row) => row.key));
  const ids = await insert(
    session,
    [...firsts.values()].filter(({ document }) => !knownKeys.has(document.key)),
  );
  const fates = new Map<Arrival | undefined, Saved['fate']>([...ids.keys()].map((key) => [firsts.get(key), 'stored']));

  const counts: Updateable<Tables['documents']>[] = [];
  for (const { id, key, digest, fetched_at } of await find([...firsts.keys()].filter((key) => !ids.has(key)))) {
    const arrival = firsts.get(key) as Arrival;
    const { views, replies } = arrival.document;
    ids.set(key, id);
    if (views !== undefined || replies !== undefined) counts.push({ id, views, replies });
    if (digest === arrival.document.digest) continue;
    await revise(session, id, fetched_at, arrival);
    fates.set(arrival, 'revised');
  }
  await updateMany(session, 'documents', 'id', counts);

  const saved = arrivals.map(
    (arrival) => ({ id: ids.get(arrival.document.key) as number, fate: fates.get(arrival) ?? 'duplicate' }) as const,
  );
  const changed = saved.flatMap(({ id, fate }) => (fate === 'duplicate' ? [] : [id]));
  if (changed.length) session.emit({ type: 'documents', ids: changed });
  return saved;
}
