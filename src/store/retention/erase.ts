import { sql } from 'kysely';
import type { Job } from '../../domain/job.ts';
import { notFound } from '../../domain/problem.ts';
import type { Erasure } from '../../domain/retention.ts';
import type { Task } from '../../domain/task.ts';
import { removeDocuments } from '../documents/remove.ts';
import { inChunks } from '../engine/bulk.ts';
import { read, type Session, write } from '../engine/session.ts';
import { commitSlice, startJob } from '../jobs/progress.ts';
import { forgetEntries, forgetLogged, NOT_WAITING, removePages } from './archive.ts';
import { domainsOf, hostOf, ownMarks, siteMark } from './marks.ts';

/** Rows looked at in one transaction, all of which may have to go. */
const SLICE = 500;

/** Addresses go first, so that fetching stops soonest. */
const WALKS = ['urls', 'pages', 'documents'] as const;

export interface EraseInput {
  site: string;
}

export interface EraseState {
  walk: number;
  after: number;
  documents: number;
  pages: number;
}

/** SQLite would otherwise leave the text in the file, until the space is used again. */
async function overwriting<T>({ db, dialect }: Session, remove: () => Promise<T>): Promise<T> {
  if (dialect !== 'sqlite') return remove();
  await sql`pragma secure_delete = on`.execute(db);
  try {
    return await remove();
  } finally {
    await sql`pragma secure_delete = off`.execute(db);
  }
}

async function record({ db }: Session, kind: Erasure['kind'], name: string, marks: string[]): Promise<void> {
  const row = { kind, name, erased_at: Date.now() };
  const { id } = await db.insertInto('erasures').values(row).returning('id').executeTakeFirstOrThrow();
  await db
    .insertInto('erased')
    .values([...new Set(marks)].map((mark) => ({ mark, erasure_id: id })))
    .execute();
}

async function eraseDocument(session: Session, id: number): Promise<void> {
  const { db } = session;
  const found = await db
    .selectFrom('documents')
    .innerJoin('contents', 'contents.id', 'documents.id')
    .leftJoin('pages', 'pages.id', 'page_id')
    .leftJoin('urls', 'urls.id', 'url_id')
    .select([
      'documents.key',
      'kind',
      'contents.url',
      'page_id',
      'url_id',
      'urls.key as urlKey',
      'urls.url as fetchedUrl',
    ])
    .where('documents.id', '=', id)
    .executeTakeFirst();
  if (!found) throw notFound({ en: 'document', zh: '文章' });
  const { key, kind, url, page_id, url_id, urlKey, fetchedUrl } = found;
  await record(session, 'document', url ?? key, ownMarks({ key, kind, url: url ?? undefined }));
  const parts = await db
    .selectFrom('urls')
    .select('id')
    .where('parent_id', '=', url_id)
    .where('role', '=', 'part')
    .execute();
  const urlIds = [url_id ?? -1, ...parts.map((part) => part.id)];
  const copies = await db.selectFrom('pages').select('id').where('url_id', 'in', urlIds).where(NOT_WAITING).execute();
  await overwriting(session, async () => {
    await removeDocuments(session, [id]);
    await removePages(session, [...copies.map((page) => page.id), ...(page_id ? [page_id] : [])]);
    await forgetEntries(session, urlKey && kind === 'article' ? [key, urlKey] : [key]);
    const logged = fetchedUrl ?? url;
    if (logged) await forgetLogged(session, logged);
  });
  session.emit({ type: 'documents', ids: [id] });
}

/** Bars the site and deletes its sources at once. Returns the job that removes what was collected. */
async function eraseSite(session: Session, site: string): Promise<number> {
  const { db } = session;
  const known = await db.selectFrom('erased').select('mark').where('mark', '=', siteMark(site)).executeTakeFirst();
  if (!known) await record(session, 'site', site, [siteMark(site)]);
  const sources = await db.selectFrom('sources').select(['id', 'url']).execute();
  const ids = sources.flatMap(({ id, url }) => (domainsOf(hostOf(url)).includes(site) ? id : []));
  await overwriting(session, () =>
    inChunks(ids, (chunk) => db.deleteFrom('sources').where('id', 'in', chunk).execute()),
  );
  await overwriting(session, () => forgetLogged(session, site));
  session.emit({ type: 'sources', ids });
  return startJob(session, 'erase', { site } satisfies EraseInput);
}

/** A site's posts may have come in the answer of another, such as a social service. */
async function pagesOf({ db }: Session, documentIds: number[]): Promise<number[]> {
  const rows = await inChunks(documentIds, (chunk) =>
    db.selectFrom('documents').select('page_id').distinct().where('id', 'in', chunk).execute(),
  );
  return rows.flatMap((row) => row.page_id ?? []);
}

function eraseSlice(session: Session, job: Job<EraseInput, EraseState>, task: Task): Promise<void> {
  const { db } = session;
  const state = { ...(job.state ?? { walk: 0, after: 0, documents: 0, pages: 0 }) };
  const table = WALKS[state.walk] as (typeof WALKS)[number];
  return commitSlice(session, task, async () => {
    const { rows } = await sql<{ id: number; place: string | null }>`select id,
      ${sql.ref(table === 'documents' ? 'site' : 'url')} as place from ${sql.table(table)}
      where id > ${state.after} order by id limit ${SLICE}`.execute(db);
    const hostIn = (place: string): string | undefined => (table === 'documents' ? place : hostOf(place));
    const ids = rows.flatMap(({ id, place }) => (place && domainsOf(hostIn(place)).includes(job.input.site) ? id : []));
    await overwriting(session, async () => {
      if (table === 'urls') await inChunks(ids, (chunk) => db.deleteFrom('urls').where('id', 'in', chunk).execute());
      else {
        const pageIds = table === 'pages' ? ids : await pagesOf(session, ids);
        await removePages(session, pageIds);
        state.pages += pageIds.length;
      }
      if (table === 'documents') await removeDocuments(session, ids);
    });
    if (table === 'documents') state.documents += ids.length;
    if (table === 'documents' && ids.length) session.emit({ type: 'documents', ids });
    const last = rows[SLICE - 1];
    Object.assign(state, last ? { after: last.id } : { after: 0, walk: state.walk + 1 });
    return { state, done: state.walk, total: WALKS.length, finished: state.walk === WALKS.length };
  });
}

export const erasures = {
  document: write(eraseDocument),
  site: write(eraseSite),
  slice: write(eraseSlice),

  list: read(
    ({ db }): Promise<Erasure[]> =>
      db.selectFrom('erasures').select(['id', 'kind', 'name', 'erased_at as erasedAt']).orderBy('id').execute(),
  ),

  /** Lets it be collected and imported again. It brings nothing back. */
  lift: write(async ({ db }, id: number): Promise<void> => {
    const lifted = await db.deleteFrom('erasures').where('id', '=', id).returning('id').executeTakeFirst();
    if (!lifted) throw notFound({ en: 'erasure', zh: '清除记录' });
  }),
};
