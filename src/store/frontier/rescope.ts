import { sql } from 'kysely';
import type { SourceOptions } from '../../domain/source.ts';
import type { Session } from '../engine/session.ts';
import { IS_HUB } from './revisit.ts';

const SCOPE = ['include', 'exclude', 'sections', 'maxDepth', 'order', 'focus'] as const;
const READING = ['rules', 'encoding', 'render'] as const;

/** Forgets the source's lists and all that waits, so that the next run walks the lists again. What is stored stays known. */
async function forgetLists({ db }: Session, id: number): Promise<void> {
  const lists = sql`source_id = ${id} and seed = 0 and (${IS_HUB} or role in ('more', 'archive', 'guess'))`;
  await sql`delete from pages where url_id in (select id from urls where ${lists})
    and not exists (select 1 from documents where page_id = pages.id)`.execute(db);
  await sql`delete from urls where ${lists}`.execute(db);
  await db.deleteFrom('link_parcels').where('source_id', '=', id).execute();
  await sql`delete from urls where source_id = ${id} and state in ('held', 'queued', 'dropped') and seed = 0
    and parent_id is null and not exists (select 1 from pages where url_id = urls.id)`.execute(db);
  await sql`update urls set signature = replace(signature, '"paged"', '"was"') where source_id = ${id}
    and signature like '%"paged"%'`.execute(db);
}

/** Gives all that could not be read another chance. */
async function forgetFailures({ db }: Session, id: number): Promise<void> {
  await sql`update urls set revisit_at = 0 where source_id = ${id} and state = 'dropped'`.execute(db);
  await db.deleteFrom('url_shapes').where('source_id', '=', id).execute();
}

/** Holds the pages that gave no document, such as those that were off the topic, to be read again. */
async function forgetRejects({ db }: Session, id: number): Promise<void> {
  await sql`update urls set state = 'held', etag = null, last_modified = null, digest = null
    where source_id = ${id} and state = 'done' and seed = 0 and role = 'item'
    and exists (select 1 from pages where url_id = urls.id)
    and not exists (select 1 from pages join documents on page_id = pages.id where url_id = urls.id)`.execute(db);
}

/** Makes new options hold for what the source has found already, which conditional requests would never show again. */
export async function applyOptions(
  session: Session,
  id: number,
  before: SourceOptions,
  after: SourceOptions,
): Promise<void> {
  const differs = (name: keyof SourceOptions): boolean => JSON.stringify(before[name]) !== JSON.stringify(after[name]);
  if (![...SCOPE, ...READING].some(differs)) return;
  if (SCOPE.some(differs)) await forgetLists(session, id);
  if (before.focus && differs('focus')) await forgetRejects(session, id);
  if (READING.some(differs)) await forgetFailures(session, id);
  await sql`update urls set etag = null, last_modified = null, digest = null
    where source_id = ${id} and (seed = 1 or ${IS_HUB} or role = 'more')`.execute(session.db);
}
