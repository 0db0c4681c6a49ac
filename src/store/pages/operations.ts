import { sql } from 'kysely';
import type { ArchivedPage, LinkContext, PageOrigin, ReadPage } from '../../domain/frontier.ts';
import { saveDocuments } from '../documents/save.ts';
import { updateMany } from '../engine/bulk.ts';
import { fromJson, toJson, withoutNulls } from '../engine/rows.ts';
import { read, type Session, write } from '../engine/session.ts';
import { admit, keepBusy } from '../frontier/admit.ts';
import { noteFailedRules, openLedger, setRunError } from '../sources/tally.ts';
import { complete } from '../tasks/enqueue.ts';
import { reprocessSlice } from './reprocess.ts';

async function load({ db }: Session, ids: number[]): Promise<ArchivedPage[]> {
  const rows = await db
    .selectFrom('pages')
    .leftJoin('urls', 'urls.id', 'url_id')
    .leftJoin('sources', 'sources.id', 'source_id')
    .select(['pages.id', 'pages.url', 'fetched_at as fetchedAt', 'content_type as contentType', 'encoding', 'body'])
    .select([
      'urls.id as urlId',
      'seed',
      'depth',
      'rank',
      'context',
      'sources.id as sourceId',
      'sources.url as sourceUrl',
      'kind',
      'options',
    ])
    .where('pages.id', 'in', ids)
    .execute();
  return rows.map(({ urlId, seed, depth, rank, context, sourceId, sourceUrl, kind, options, ...page }) => {
    const source = { id: sourceId, url: sourceUrl, kind, options: fromJson(options) };
    const origin = { urlId, seed: seed === 1, depth, rank, context: fromJson<LinkContext>(context) ?? {}, source };
    return withoutNulls({ ...page, origin: sourceId === null ? null : (origin as PageOrigin) });
  });
}

async function follow(session: Session, { source, seed }: PageOrigin, { harvest }: ReadPage): Promise<void> {
  const { links, next, identified, error, failedRules } = harvest;
  const news = await admit(session, source.id, links);
  // Paging stops at known items, but a page that was never read is read once.
  if (next)
    await admit(session, source.id, [news ? { ...next, context: { ...next.context, barren: 0 } } : next], news > 0);
  if (seed) await setRunError(session, source.id, error);
  if (failedRules?.length) await noteFailedRules(session, source.id, failedRules);
  if (!identified) return;
  await session.db
    .updateTable('sources')
    .set({ kind: identified.kind, name: sql`coalesce(name, ${identified.name ?? null})` })
    .where('id', '=', source.id)
    .execute();
}

/** A list is fetched all day. Only its latest copy is kept, and any that a document was read from. */
async function dropSuperseded({ db }: Session, pageIds: number[]): Promise<void> {
  await sql`delete from pages where id in (
    select old.id from pages as latest join pages as old on old.url_id = latest.url_id and old.id < latest.id
    where latest.id in (${sql.join(pageIds)})
    and not exists (select 1 from documents where page_id = old.id)
    and not exists (select 1 from tasks where queue = 'extract' and ref = old.id))`.execute(db);
}

/** Stores what was read from pages: their documents, their links and their counts. */
async function finish(session: Session, given: ReadPage[]): Promise<void> {
  const results = await complete(session, given);
  if (!results.length) return;
  const ledger = openLedger(session);

  const arrivals = results.flatMap(({ task, fetchedAt, origin, harvest }) =>
    harvest.documents.map((document) => ({ document, sourceId: origin?.source.id, pageId: task.ref, fetchedAt })),
  );
  const stored = new Map<number, number>();
  for (const [i, { fate }] of (await saveDocuments(session, arrivals)).entries()) {
    const sourceId = arrivals[i]?.sourceId;
    if (sourceId === undefined) continue;
    ledger.add(sourceId, { [fate]: 1 });
    if (fate === 'stored') stored.set(sourceId, (stored.get(sourceId) ?? 0) + 1);
  }
  for (const [id, count] of stored)
    await sql`update sources set documents = documents + ${count} where id = ${id}`.execute(session.db);

  // A source may have been deleted while its pages were being read.
  const sourceIds = [0, ...new Set(results.flatMap(({ origin }) => origin?.source.id ?? []))];
  const live = await session.db.selectFrom('sources').select('id').where('id', 'in', sourceIds).execute();
  const crawled = results.flatMap(({ origin, ...result }) =>
    origin && live.some(({ id }) => id === origin.source.id) ? [{ origin, ...result }] : [],
  );
  await updateMany(
    session,
    'urls',
    'id',
    crawled.map(({ origin, harvest }) => ({ id: origin.urlId, state: 'done' as const, error: toJson(harvest.error) })),
  );
  for (const result of crawled) {
    ledger.add(result.origin.source.id, result.harvest.drops);
    await follow(session, result.origin, result);
  }
  await keepBusy(session, sourceIds);
  await dropSuperseded(
    session,
    results.map(({ task }) => task.ref),
  );
  await ledger.commit();
}

export const pages = { load: read(load), finish: write(finish), reprocess: write(reprocessSlice) };
