import type { Updateable } from 'kysely';
import { PRIORITY } from '../../domain/task.ts';
import { inChunks, updateMany } from '../engine/bulk.ts';
import type { Session } from '../engine/session.ts';
import { wantSourceImages } from '../images/want.ts';
import { removePages } from '../retention/archive.ts';
import { withoutErased } from '../retention/marks.ts';
import type { Tables } from '../schema/tables.ts';
import { addToIndex } from '../search/indexing.ts';
import { announceChanges } from './announce.ts';
import { countForSources } from './remove.ts';
import { keepRevision, revise } from './revise.ts';
import { type Arrival, contentRow, DETAILS, timing } from './rows.ts';

export interface Saved {
  /** 0 for one that has been erased, and is not stored again. */
  id: number;
  fate: 'stored' | 'revised' | 'duplicate' | 'erased';
}

type Known = Pick<Tables['documents'], 'key' | 'fetched_at' | 'page_id'> & Omit<Tables['contents'], 'title' | 'text'>;

function findByKey({ db }: Session, keys: string[]): Promise<Known[]> {
  return inChunks(keys, (chunk) =>
    db
      .selectFrom('documents')
      .innerJoin('contents', 'contents.id', 'documents.id')
      .select(['documents.id', 'key', 'fetched_at', 'page_id', 'digest', ...DETAILS])
      .where('key', 'in', chunk)
      .execute(),
  );
}

async function insert(session: Session, arrivals: Arrival[]): Promise<Map<string, number>> {
  const { db } = session;
  const rows = arrivals.map(({ document, sourceId = null, pageId = null, imported = false, fetchedAt }) => {
    const { key, kind, site = null, lang = null, views = null, replies = null } = document;
    const found = { source_id: sourceId, page_id: pageId, fetched_at: fetchedAt, imported: Number(imported) };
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
  const stored = arrivals.flatMap(({ document, sourceId }) => {
    const id = ids.get(document.key);
    return id === undefined ? [] : [{ id, document, sourceId }];
  });
  const contents = stored.map(({ id, document }) => contentRow(id, document));
  await inChunks(contents, (chunk) => db.insertInto('contents').values(chunk).execute());
  await addToIndex(
    session,
    stored.map(({ id, document }) => ({ id, ...document.index })),
  );
  await countForSources(
    session,
    stored.flatMap(({ sourceId }) => sourceId ?? []),
    1,
  );
  await wantSourceImages(session, stored);
  return ids;
}

/** Returns whether the document has changed. */
async function meetAgain(session: Session, known: Known, arrival: Arrival): Promise<boolean> {
  const { document, pageId, fetchedAt } = arrival;
  const edited = known.digest !== document.digest;
  // Between fetches, details such as "3 hours ago" drift. The same page read with new rules may mend any of them.
  const reread = known.page_id === pageId;
  if (!edited && !(reread && DETAILS.some((name) => known[name] !== (document[name] ?? null)))) return false;
  if (!reread) await keepRevision(session, known.id, fetchedAt);
  await revise(session, known.id, known.fetched_at, arrival);
  return true;
}

async function saveAllowed(session: Session, arrivals: Arrival[]): Promise<Saved[]> {
  const firsts = new Map<string, Arrival>();
  for (const arrival of arrivals) if (!firsts.has(arrival.document.key)) firsts.set(arrival.document.key, arrival);

  const knownKeys = new Set((await findByKey(session, [...firsts.keys()])).map((row) => row.key));
  const ids = await insert(
    session,
    [...firsts.values()].filter(({ document }) => !knownKeys.has(document.key)),
  );
  const fates = new Map<Arrival | undefined, Saved['fate']>([...ids.keys()].map((key) => [firsts.get(key), 'stored']));

  const posts: Updateable<Tables['documents']>[] = [];
  for (const known of await findByKey(
    session,
    [...firsts.keys()].filter((key) => !ids.has(key)),
  )) {
    const arrival = firsts.get(known.key) as Arrival;
    const { document, pageId } = arrival;
    ids.set(known.key, known.id);
    if (await meetAgain(session, known, arrival)) fates.set(arrival, 'revised');
    // A thread's counts move, and only its latest copy need be archived.
    if (document.kind === 'post' && pageId)
      posts.push({ id: known.id, page_id: pageId, views: document.views, replies: document.replies });
  }
  await updateMany(session, 'documents', 'id', posts);

  const saved = arrivals.map(
    (arrival): Saved => ({ id: ids.get(arrival.document.key) as number, fate: fates.get(arrival) ?? 'duplicate' }),
  );
  for (const priority of Object.values(PRIORITY)) {
    const changed = saved.filter(
      ({ fate }, i) => fate !== 'duplicate' && (arrivals[i]?.priority ?? PRIORITY.bulk) === priority,
    );
    await announceChanges(
      session,
      changed.map(({ id }) => id),
      priority,
    );
  }
  return saved;
}

/** Stores what is new and revises what has changed. Returns what became of each arrival, in order. */
export async function saveDocuments(session: Session, arrivals: Arrival[]): Promise<Saved[]> {
  const allowed = new Set(
    await withoutErased(
      session,
      arrivals.map(({ document }) => document),
    ),
  );
  const saved = (
    await saveAllowed(
      session,
      arrivals.filter(({ document }) => allowed.has(document)),
    )
  ).values();
  // A page that brought an erased document back leaves the archive again.
  await removePages(
    session,
    arrivals.flatMap(({ document, pageId }) => (pageId && !allowed.has(document) ? pageId : [])),
  );
  return arrivals.map(({ document }) => (allowed.has(document) && saved.next().value) || { id: 0, fate: 'erased' });
}
