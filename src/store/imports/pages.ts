import type { PreparedDocument, ReadPage } from '../../domain/frontier.ts';
import { type ImportedPage, NO_ADDRESS, type Outcome } from '../../domain/import.ts';
import { PRIORITY } from '../../domain/task.ts';
import type { Arrival } from '../documents/rows.ts';
import { type Saved, saveDocuments } from '../documents/save.ts';
import { inChunks } from '../engine/bulk.ts';
import type { Session } from '../engine/session.ts';
import { ERASED, withoutErased } from '../retention/marks.ts';
import { enqueue } from '../tasks/enqueue.ts';
import { recordOutcomes } from './outcomes.ts';

const ONLY_LINKS = {
  en: 'The page is a list of links, not an article or a thread.',
  zh: '该网页是链接列表，不是文章或帖子。',
};

/** Archives and queues the pages that are new. Returns the outcomes of the others. */
export async function archivePages(
  session: Session,
  id: number,
  pages: ImportedPage[],
  saved: boolean,
): Promise<Outcome[]> {
  const { db } = session;
  const before = await inChunks(
    pages.map((page) => page.fingerprint),
    (chunk) => db.selectFrom('imported_pages').select('fingerprint').where('fingerprint', 'in', chunk).execute(),
  );
  const known = new Set(before.map((row) => row.fingerprint));
  const outcomes: Outcome[] = [];
  const rows = [];
  const addresses = await withoutErased(
    session,
    pages.map(({ url }) => ({ key: url, url })),
  );
  const allowed = new Set(addresses.map(({ url }) => url));
  for (const { number, fingerprint, url, fetchedAt, contentType, encoding, body } of pages) {
    if (!allowed.has(url)) {
      outcomes.push({ number, fate: 'rejected', cause: ERASED });
      continue;
    }
    if (known.has(fingerprint)) {
      outcomes.push({ number, fate: 'merged' });
      continue;
    }
    known.add(fingerprint);
    const page = await db
      .insertInto('pages')
      .values({ url, fetched_at: fetchedAt, content_type: contentType, encoding, body })
      .returning('id')
      .executeTakeFirstOrThrow();
    rows.push({ page_id: page.id, fingerprint, saved: Number(saved), import_id: id, number });
  }
  await inChunks(rows, (chunk) => db.insertInto('imported_pages').values(chunk).execute());
  await enqueue(
    session,
    'extract',
    rows.map((row) => row.page_id),
    PRIORITY.bulk,
  );
  return outcomes;
}

interface Holder {
  digest: string;
  /** When the copy that it was read from was fetched. */
  copiedAt: number;
  pageId: number | null;
}

async function holdersOf({ db }: Session, keys: string[]): Promise<Map<string, Holder>> {
  const rows = await inChunks(keys, (chunk) =>
    db
      .selectFrom('documents')
      .innerJoin('contents', 'contents.id', 'documents.id')
      .leftJoin('pages', 'pages.id', 'page_id')
      .select(['key', 'contents.digest', 'page_id as pageId'])
      .select(({ fn }) => fn.coalesce('pages.fetched_at', 'documents.fetched_at').as('copiedAt'))
      .where('key', 'in', chunk)
      .execute(),
  );
  return new Map(rows.map(({ key, ...holder }) => [key, holder]));
}

function withoutAddress(document: PreparedDocument, fingerprint: string, place: number): PreparedDocument {
  return { ...document, key: `import:${fingerprint}#${place}`, url: undefined, site: undefined, thread: undefined };
}

function outcomeOf({ harvest }: ReadPage, number: number, saved: boolean, fates: Saved[]): Outcome {
  if (fates.some(({ fate }) => fate === 'stored')) return { number, fate: 'stored' };
  const kept = fates.find(({ fate }) => fate !== 'erased');
  if (fates.length && !kept) return { number, fate: 'rejected', cause: ERASED };
  if (harvest.documents.length) return { number, fate: 'merged', into: kept?.id };
  return saved || harvest.error
    ? { number, fate: 'rejected', cause: harvest.error ?? ONLY_LINKS }
    : { number, fate: 'skipped' };
}

/**
 * Stores what was read from imported pages, and returns the other results. Of several copies of an address the latest
 * counts, in whatever order they are read. A saved page has no date to go by, so one that differs is kept beside it.
 */
export async function finishImportedPages(session: Session, results: ReadPage[]): Promise<ReadPage[]> {
  const { db } = session;
  const rows = await inChunks(
    results.flatMap(({ task, origin }) => (origin ? [] : task.ref)),
    (chunk) =>
      db
        .selectFrom('imported_pages')
        .innerJoin('pages', 'pages.id', 'page_id')
        .select(['page_id', 'fingerprint', 'saved', 'import_id', 'number', 'url'])
        .where('page_id', 'in', chunk)
        .execute(),
  );
  if (!rows.length) return results;
  const pages = rows
    .map((row) => ({ ...row, result: results.find(({ task }) => task.ref === row.page_id) as ReadPage }))
    .sort((a, b) => b.result.fetchedAt - a.result.fetchedAt || b.page_id - a.page_id);

  const holders = await holdersOf(
    session,
    pages.flatMap(({ result }) => result.harvest.documents.map(({ key }) => key)),
  );
  const arrivals = pages.flatMap(({ page_id: pageId, url, fingerprint, saved, result: { harvest, fetchedAt } }) =>
    harvest.documents.flatMap((read, place): Arrival[] => {
      const arrival = (document: PreparedDocument): Arrival[] => [{ document, pageId, fetchedAt, imported: true }];
      if (url === NO_ADDRESS) return arrival(withoutAddress(read, fingerprint, place));
      const holder = holders.get(read.key);
      if (holder && holder.pageId !== pageId && holder.digest !== read.digest) {
        if (saved) return arrival({ ...read, key: `${read.key}#${read.digest}` });
        if ((holder.copiedAt - fetchedAt || (holder.pageId ?? 0) - pageId) > 0) return [];
      }
      holders.set(read.key, { digest: read.digest, copiedAt: fetchedAt, pageId });
      return arrival(read);
    }),
  );
  const fates = await saveDocuments(session, arrivals);

  for (const id of new Set(pages.flatMap((page) => page.import_id ?? []))) {
    const outcomes = pages
      .filter((page) => page.import_id === id)
      .map(({ result, number, saved, page_id }) =>
        outcomeOf(
          result,
          number,
          saved === 1,
          fates.filter((_, i) => arrivals[i]?.pageId === page_id),
        ),
      );
    await recordOutcomes(session, id, outcomes);
  }
  const ids = pages.map((page) => page.page_id);
  await db.updateTable('imported_pages').set({ import_id: null }).where('page_id', 'in', ids).execute();
  return results.filter(({ task }) => !ids.includes(task.ref));
}
