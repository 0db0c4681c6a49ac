import { sql } from 'kysely';
import type { Page } from '../../domain/frontier.ts';
import type { Message } from '../../domain/problem.ts';
import { DAY_MS } from '../../text/zone.ts';
import { fromJson, withoutNulls } from '../engine/rows.ts';
import type { Session } from '../engine/session.ts';

/** The `url_id` of a page that was fetched only to be looked at. */
const SAMPLE_URL_ID = 0;
const SAMPLES_KEPT_MS = DAY_MS;
const SAMPLES_OF_A_KIND = 10;

export interface SamplePage {
  id: number;
  url: string;
  fetchedAt: number;
  kind: 'list' | 'article' | 'thread' | 'other';
  error?: Message;
}

const KINDS = {
  list: sql`state = 'done' and (role in ('section', 'board', 'more') or seed = 1)`,
  article: sql`state = 'done' and seed = 0 and role in ('item', 'opening')`,
  thread: sql`state = 'done' and seed = 0 and role = 'thread'`,
  other: sql`state = 'dropped' and role <> 'guess'`,
};

/** A few of a source's newest archived pages of each kind, to try rules on. */
export async function listSamples({ db }: Session, sourceId: number): Promise<SamplePage[]> {
  const samples: SamplePage[] = [];
  for (const kind of Object.keys(KINDS) as SamplePage['kind'][]) {
    const { rows } = await sql<{ id: number; url: string; fetchedAt: number; error: string | null }>`select
      pages.id, pages.url, fetched_at as "fetchedAt", error from urls join pages on url_id = urls.id
      where source_id = ${sourceId} and via is null and ${KINDS[kind]} order by rank limit ${SAMPLES_OF_A_KIND}`.execute(
      db,
    );
    samples.push(...rows.map((row) => withoutNulls({ ...row, kind, error: fromJson<Message>(row.error) })));
  }
  return samples;
}

/** Archives a page for a day, so that any process can serve the rule editor from it. It is never read into documents. */
export async function keepSample(
  { db }: Session,
  { url, fetchedAt, contentType, encoding, body }: Page,
): Promise<number> {
  await sql`delete from pages where url_id = ${SAMPLE_URL_ID} and fetched_at < ${fetchedAt - SAMPLES_KEPT_MS}`.execute(
    db,
  );
  const row = { url_id: SAMPLE_URL_ID, url, fetched_at: fetchedAt, content_type: contentType, encoding, body };
  return (await db.insertInto('pages').values(row).returning('id').executeTakeFirstOrThrow()).id;
}
