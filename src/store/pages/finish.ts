import { sql, type Updateable } from 'kysely';
import type { Harvest, PageOrigin, ReadPage } from '../../domain/frontier.ts';
import type { Tally } from '../../domain/source.ts';
import { DAY_MS } from '../../text/zone.ts';
import type { Saved } from '../documents/save.ts';
import { updateMany } from '../engine/bulk.ts';
import { toJson } from '../engine/rows.ts';
import type { Session } from '../engine/session.ts';
import { recheckLater, reconsiderLater } from '../frontier/revisit.ts';
import { learnShapes } from '../frontier/shapes.ts';
import { keepBusy } from '../frontier/top-up.ts';
import { finishImportedPages } from '../imports/pages.ts';
import type { UrlState } from '../schema/crawl.ts';
import type { Tables } from '../schema/tables.ts';
import { type Ledger, openLedger } from '../sources/ledger.ts';
import { noteSeeds } from '../sources/tally.ts';
import { complete } from '../tasks/enqueue.ts';
import { storeDocuments } from './documents.ts';
import { follow } from './follow.ts';

/** A page that has just been fetched and read. */
interface Visit {
  origin: PageOrigin;
  harvest: Harvest;
  saved: Saved[];
}

/** A list is fetched all day. Only its latest copy is kept, and any that a document was read from. */
async function dropSuperseded({ db }: Session, pageIds: number[]): Promise<void> {
  await sql`delete from pages where id in (
    select old.id from pages as latest join pages as old on old.url_id = latest.url_id and old.id < latest.id
    where latest.id in (${sql.join(pageIds)})
    and not exists (select 1 from documents where page_id = old.id)
    and not exists (select 1 from tasks where queue = 'extract' and ref = old.id))`.execute(db);
}

function enter(ledger: Ledger, { origin: { source, url, role }, harvest, saved }: Visit): void {
  const { drops, error, skipped = [], documents } = harvest;
  if (role === 'guess' && error) return;
  // An article's later page adds to a document that has been counted.
  const fates = role === 'part' && harvest.joined ? [] : saved.map(({ fate }) => fate);
  ledger.add(source.id, drops);
  for (const fate of fates) ledger.add(source.id, { [fate]: 1 });
  for (const link of skipped) ledger.log(source.id, { url: link, outcome: 'scope' });
  const best = (['stored', 'revised', 'duplicate', 'erased'] as const).find((fate) => fates.includes(fate));
  const outcome =
    (error ? (Object.keys(drops)[0] as Tally | undefined) : best) ?? (drops['off-topic'] ? 'off-topic' : 'fetched');
  ledger.log(source.id, { url, outcome, error, title: fates[0] === 'erased' ? undefined : documents[0]?.title });
}

function isFreshArticle({
  harvest: {
    documents: [document],
  },
  origin,
}: Visit): boolean {
  return (
    !origin.via &&
    origin.role !== 'part' &&
    document?.kind === 'article' &&
    (document.publishedAt ?? 0) > Date.now() - DAY_MS
  );
}

async function settle(session: Session, visits: Visit[]): Promise<void> {
  const read: Updateable<Tables['urls']>[] = [];
  const unread: Updateable<Tables['urls']>[] = [];
  for (const { origin, harvest } of visits) {
    const row = { id: origin.urlId, error: toJson(harvest.error), cursor: harvest.cursor ?? origin.cursor ?? null };
    // Its next fetch must not pass for "unchanged".
    if (harvest.error) unread.push({ ...row, state: 'dropped', etag: null, last_modified: null, digest: null });
    else read.push({ ...row, state: 'done', entry: null });
  }
  await updateMany(session, 'urls', 'id', read);
  await updateMany(session, 'urls', 'id', unread);
  await reconsiderLater(
    session,
    unread.map(({ id }) => id as number),
  );
  await recheckLater(
    session,
    visits.filter(isFreshArticle).map(({ origin }) => origin.urlId),
  );
}

async function statesOf({ db }: Session, results: ReadPage[]): Promise<Map<number, UrlState>> {
  const ids = [0, ...results.flatMap(({ origin }) => origin?.urlId ?? [])];
  const urls = await db.selectFrom('urls').select(['id', 'state']).where('id', 'in', ids).execute();
  return new Map(urls.map(({ id, state }) => [id, state]));
}

/** Stores what was read from pages: their documents, their links and their counts. */
export async function finishPages(session: Session, given: ReadPage[]): Promise<void> {
  const results = await finishImportedPages(session, await complete(session, given));
  if (!results.length) return;
  const saved = await storeDocuments(session, results);

  const ledger = openLedger(session);
  // An address is gone if its source was deleted meanwhile.
  let states = await statesOf(session, results);
  for (const [i, { origin, harvest }] of results.entries()) {
    if (!origin || !states.has(origin.urlId)) continue;
    const grew = !!saved[i]?.some(({ fate }) => fate === 'stored');
    const shunned = await follow(session, origin, harvest, grew);
    if (states.get(origin.urlId) === 'fetched')
      for (const { url } of shunned) ledger.count(origin.source.id, { url, outcome: 'scope' });
  }
  // A long article may just have claimed one of these pages, which is then fetched again as its part.
  if (results.some(({ harvest }) => harvest.next?.role === 'part')) states = await statesOf(session, results);
  const visits = results.flatMap(({ origin, harvest }, i): Visit[] =>
    // An address is no longer `fetched` if its page was read before.
    origin && states.get(origin.urlId) === 'fetched' ? [{ origin, harvest, saved: saved[i] ?? [] }] : [],
  );
  for (const visit of visits) enter(ledger, visit);
  await settle(session, visits);
  const lessons = visits.flatMap(({ origin: { shape, source }, harvest }) =>
    shape ? { sourceId: source.id, shape, useful: !harvest.error } : [],
  );
  for (const { sourceId, url } of await learnShapes(session, lessons))
    ledger.count(sourceId, { url, outcome: 'scope' });
  await noteSeeds(
    session,
    visits.flatMap(({ origin }) => (origin.seed ? origin.source.id : [])),
  );
  await keepBusy(session, [...new Set(visits.map(({ origin }) => origin.source.id))]);
  await dropSuperseded(
    session,
    results.map(({ task }) => task.ref),
  );
  await ledger.commit();
}
