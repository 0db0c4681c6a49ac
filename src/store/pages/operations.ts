import { sql, type Updateable } from 'kysely';
import type { ArchivedPage, Harvest, LinkContext, PageOrigin, ReadPage } from '../../domain/frontier.ts';
import type { Via } from '../../domain/source.ts';
import { PRIORITY } from '../../domain/task.ts';
import { removeDocuments } from '../documents/remove.ts';
import { saveDocuments } from '../documents/save.ts';
import { updateMany } from '../engine/bulk.ts';
import { fromJson, toJson, withoutNulls } from '../engine/rows.ts';
import { read, type Session, write } from '../engine/session.ts';
import { admit, keepBusy } from '../frontier/admit.ts';
import { finishImportedPages } from '../imports/pages.ts';
import type { Tables } from '../schema/tables.ts';
import { noteFailedRules, noteSeeds, openLedger } from '../sources/tally.ts';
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
      'urls.via',
      'cursor',
      'sources.id as sourceId',
      'sources.url as sourceUrl',
      'kind',
      'options',
    ])
    .where('pages.id', 'in', ids)
    .execute();
  return rows.map(({ urlId, seed, depth, rank, context, via, cursor, sourceId, sourceUrl, kind, options, ...page }) => {
    const source = { id: sourceId, url: sourceUrl, kind, options: fromJson(options) };
    const origin = {
      urlId,
      seed: seed === 1,
      depth,
      rank,
      context: fromJson<LinkContext>(context) ?? {},
      source,
      via: fromJson<Via>(via),
      cursor: cursor ?? undefined,
    };
    return withoutNulls({ ...page, origin: sourceId === null ? null : (origin as PageOrigin) });
  });
}

async function follow(session: Session, { source }: PageOrigin, harvest: Harvest): Promise<void> {
  const { links, next, identified, failedRules } = harvest;
  const news = await admit(session, source.id, links);
  // Paging stops at known items, but a page that was never read is read once.
  if (next)
    await admit(session, source.id, [news ? { ...next, context: { ...next.context, barren: 0 } } : next], news > 0);
  if (failedRules?.length) await noteFailedRules(session, source.id, failedRules);
  if (!identified) return;
  await session.db
    .updateTable('sources')
    .set({ kind: identified.kind, via: toJson(identified.via), name: sql`coalesce(name, ${identified.name ?? null})` })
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

/** New rules may show that a page holds other documents than it seemed to. One that a user has corrected stays. */
async function dropMisreadings(session: Session, results: ReadPage[], current: Set<number>): Promise<void> {
  const reread = results.flatMap(({ task, harvest }) =>
    task.priority === PRIORITY.bulk && !harvest.error ? [task.ref] : [],
  );
  if (!reread.length) return;
  const { rows } = await sql<{ id: number }>`select id from documents where page_id in (${sql.join(reread)})
    and not exists (select 1 from corrections where document_id = documents.id)`.execute(session.db);
  await removeDocuments(
    session,
    rows.map(({ id }) => id).filter((id) => !current.has(id)),
  );
}

/** Stores what was read from pages: their documents, their links and their counts. */
async function finish(session: Session, given: ReadPage[]): Promise<void> {
  const results = await finishImportedPages(session, await complete(session, given));
  if (!results.length) return;
  const arrivals = results.flatMap(({ task, fetchedAt, origin, harvest }) =>
    harvest.documents.map((document) => ({
      document,
      sourceId: origin?.source.id,
      pageId: task.ref,
      fetchedAt,
      priority: task.priority,
    })),
  );
  const saved = await saveDocuments(session, arrivals);
  await dropMisreadings(session, results, new Set(saved.map(({ id }) => id)));

  // An address is gone if its source was deleted meanwhile, and is no longer `fetched` if its page was read before.
  const urlIds = [0, ...results.flatMap(({ origin }) => origin?.urlId ?? [])];
  const urls = await session.db.selectFrom('urls').select(['id', 'state']).where('id', 'in', urlIds).execute();
  const states = new Map(urls.map(({ id, state }) => [id, state]));
  const ledger = openLedger(session);
  const done: Updateable<Tables['urls']>[] = [];
  const sourceIds = new Set<number>();
  for (const { origin, harvest } of results) {
    const fates = saved.splice(0, harvest.documents.length);
    if (!origin || !states.has(origin.urlId)) continue;
    await follow(session, origin, harvest);
    if (states.get(origin.urlId) !== 'fetched') continue;
    done.push({
      id: origin.urlId,
      state: 'done',
      error: toJson(harvest.error),
      cursor: harvest.cursor ?? origin.cursor ?? null,
    });
    sourceIds.add(origin.source.id);
    ledger.add(origin.source.id, harvest.drops);
    for (const { fate } of fates) ledger.add(origin.source.id, { [fate]: 1 });
  }
  await updateMany(session, 'urls', 'id', done);
  await noteSeeds(
    session,
    results.flatMap(({ origin }) => (origin?.seed ? origin.source.id : [])),
  );
  await keepBusy(session, [...sourceIds]);
  await dropSuperseded(
    session,
    results.map(({ task }) => task.ref),
  );
  await ledger.commit();
}

export const pages = { load: read(load), finish: write(finish), reprocess: write(reprocessSlice) };
