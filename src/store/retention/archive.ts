import { inChunks } from '../engine/bulk.ts';
import type { Session } from '../engine/session.ts';

/** The documents that were read from them stay. */
export async function removePages({ db }: Session, ids: number[]): Promise<void> {
  await inChunks(ids, async (chunk) => {
    await db.updateTable('documents').set({ page_id: null }).where('page_id', 'in', chunk).execute();
    return db.deleteFrom('pages').where('id', 'in', chunk).execute();
  });
}

/** Forgets what feeds said of these addresses, which may be their whole text. */
export async function forgetEntries({ db }: Session, keys: string[]): Promise<void> {
  await inChunks(keys, (chunk) => db.updateTable('urls').set({ context: null }).where('key', 'in', chunk).execute());
}
