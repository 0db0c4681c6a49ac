import { type RawBuilder, sql } from 'kysely';
import type { PreparedDocument, ReadPage } from '../../domain/frontier.ts';
import { PRIORITY } from '../../domain/task.ts';
import { removeDocuments } from '../documents/remove.ts';
import { type Saved, saveDocuments } from '../documents/save.ts';
import type { Session } from '../engine/session.ts';

const pageOf = ({ task, harvest }: ReadPage): number => harvest.joined?.pageId ?? task.ref;

/** A page that names another as canonical, and says the same, takes its key. */
async function documentsOf(
  { db }: Session,
  { harvest: { documents, twin } }: ReadPage,
  batch: ReadPage[],
): Promise<PreparedDocument[]> {
  const [document] = documents;
  if (!twin || !document) return documents;
  const { rows } = await sql<PreparedDocument>`select key, digest from documents join contents using (id)
    where key = ${twin}`.execute(db);
  const others = [...rows, ...batch.flatMap(({ harvest }) => harvest.documents)];
  return others.some(({ key, digest }) => key === twin && digest === document.digest)
    ? [{ ...document, key: twin }]
    : documents;
}

/**
 * New rules may show that a page holds other documents than it seemed to, and a page may turn out to be part of a longer
 * article. A document that a user has corrected, tagged or annotated stays, as does one that is merely off topic now.
 */
async function dropMisreadings(session: Session, results: ReadPage[], current: Set<number>): Promise<void> {
  const reread = results
    .filter(({ task, harvest }) => task.priority === PRIORITY.bulk && !harvest.error && !harvest.drops['off-topic'])
    .map(pageOf);
  const absorbed = results.flatMap(({ harvest }) => harvest.joined?.keys ?? []);
  if (!reread.length && !absorbed.length) return;
  const { rows } = await sql<{ id: number }>`select id from documents
    where (page_id in (${sql.join([0, ...reread])}) or key in (${sql.join(['', ...absorbed])}))
    and not exists (select 1 from corrections where document_id = documents.id)
    and not exists (select 1 from tags where document_id = documents.id)
    and not exists (select 1 from annotations where document_id = documents.id)`.execute(session.db);
  await removeDocuments(
    session,
    rows.map(({ id }) => id).filter((id) => !current.has(id)),
  );
}

/** Every post of a thread carries its counts, on whichever page they were last seen. */
async function updateCounts({ db }: Session, { task, harvest }: ReadPage): Promise<void> {
  const { thread, views, replies } = harvest.documents[0] ?? {};
  if (!thread || (views === undefined && replies === undefined)) return;
  const posts = db.selectFrom('contents').select('id').where('thread', '=', thread);
  const highest = (count: 'views' | 'replies'): RawBuilder<number> =>
    sql<number>`(select max(${sql.ref(count)}) from documents where id in ${posts})`;
  // An archived page's counts may be out of date.
  const counts =
    task.priority === PRIORITY.fresh ? { views, replies } : { views: highest('views'), replies: highest('replies') };
  await db.updateTable('documents').set(counts).where('id', 'in', posts).execute();
}

/** Stores the documents of pages that have been read. Returns what became of each, page by page. */
export async function storeDocuments(session: Session, results: ReadPage[]): Promise<Saved[][]> {
  const arrivals: Parameters<typeof saveDocuments>[1] = [];
  for (const result of results) {
    const { task, fetchedAt, origin } = result;
    const found = { sourceId: origin?.source.id, pageId: pageOf(result), fetchedAt, priority: task.priority };
    for (const document of await documentsOf(session, result, results)) arrivals.push({ document, ...found });
  }
  const saved = await saveDocuments(session, arrivals);
  await dropMisreadings(session, results, new Set(saved.map(({ id }) => id)));
  for (const result of results) await updateCounts(session, result);
  return results.map(({ harvest }) => saved.splice(0, harvest.documents.length));
}
