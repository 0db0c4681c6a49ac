import { sql } from 'kysely';
import { inChunks } from '../engine/bulk.ts';
import type { Session } from '../engine/session.ts';

/** A page that waits to be read is spared, since its other documents would be lost with it. */
export const NOT_WAITING = sql<boolean>`not exists (
  select 1 from tasks where queue = 'extract' and ref = pages.id and dead = 0)`;

/** The documents that were read from them stay. */
export async function removePages({ db }: Session, ids: number[]): Promise<void> {
  await inChunks(ids, async (chunk) => {
    await db.updateTable('documents').set({ page_id: null }).where('page_id', 'in', chunk).execute();
    return db.deleteFrom('pages').where('id', 'in', chunk).execute();
  });
}

/** Forgets what feeds said of these addresses, which may be their whole text, and any plan to look at them again. */
export async function forgetEntries({ db }: Session, keys: string[]): Promise<void> {
  await inChunks(keys, (chunk) =>
    db.updateTable('urls').set({ context: null, entry: null, revisit_at: null }).where('key', 'in', chunk).execute(),
  );
}

/** The crawl's log holds addresses and titles. */
export async function forgetLogged({ db }: Session, address: string): Promise<void> {
  await sql`delete from crawl_log where replace(entries, ${address}, '') <> entries`.execute(db);
  await sql`delete from run_drops where replace(url, ${address}, '') <> url`.execute(db);
}
