import { sql } from 'kysely';
import type { LinkContext, PreparedDocument, UnservedEntry } from '../../domain/frontier.ts';
import { PRIORITY } from '../../domain/task.ts';
import { saveDocuments } from '../documents/save.ts';
import { fromJson } from '../engine/rows.ts';
import type { Session } from '../engine/session.ts';
import type { IdRange } from '../search/text-index.ts';
import { openLedger } from '../sources/ledger.ts';
import { openAmong } from '../sources/runs.ts';

/** The entries of open runs whose page was dropped, or cannot be asked for again by `horizon`. */
export async function unservedEntries(
  { db }: Session,
  horizon: number,
  limit: number,
  among: IdRange,
): Promise<UnservedEntry[]> {
  const { rows } = await sql<Omit<UnservedEntry, 'context'> & { context: string | null }>`select
    id as "urlId", source_id as "sourceId", url, entry as text, context from urls
    where source_id in (select source_id from runs where ${openAmong(among)})
    and entry is not null and state in ('dropped', 'queued') and (state = 'dropped' or due_at > ${horizon}
      or (select paused_until from hosts where name = host) > ${horizon}) limit ${limit}`.execute(db);
  return rows.map((row) => ({ ...row, context: fromJson<LinkContext>(row.context) ?? {} }));
}

/** Stores entries' own texts. One never replaces a page's full text; the page, if it can be had later, replaces it. */
export async function keepEntries(
  session: Session,
  given: (UnservedEntry & { document?: PreparedDocument })[],
): Promise<void> {
  const { db } = session;
  const ids = sql.join(given.map(({ urlId }) => urlId));
  const claimed = await sql<{ id: number }>`update urls set entry = null where id in (${ids}) and entry is not null
    returning id`.execute(db);
  // One that is off its source's topic has no document.
  const entries = given.flatMap(({ document, ...entry }) => (document ? { ...entry, document } : []));
  const known = await sql<{ key: string }>`select key from documents
    where key in (${sql.join(['', ...entries.map(({ document }) => document.key)])})`.execute(db);
  const missing = entries.filter(
    ({ urlId, document }) =>
      claimed.rows.some(({ id }) => id === urlId) && !known.rows.some(({ key }) => key === document.key),
  );
  const found = { fetchedAt: Date.now(), priority: PRIORITY.fresh };
  await saveDocuments(
    session,
    missing.map(({ document, sourceId }) => ({ document, sourceId, ...found })),
  );
  const ledger = openLedger(session);
  for (const { sourceId, url, document } of missing)
    ledger.count(sourceId, { url, outcome: 'stored', title: document.title });
  await ledger.commit();
}
