import { sql } from 'kysely';
import { inChunks } from '../engine/bulk.ts';
import type { Session } from '../engine/session.ts';
import { removeFromIndex } from '../search/indexing.ts';
import { releaseReprints } from '../stories/reprints.ts';

/** Adds `each` to a source's count of documents for every time that it is listed. */
export async function countForSources({ db }: Session, sourceIds: number[], each: 1 | -1): Promise<void> {
  const sums = new Map<number, number>();
  for (const id of sourceIds.toSorted((a, b) => a - b)) sums.set(id, (sums.get(id) ?? 0) + each);
  for (const [id, sum] of sums)
    await sql`update sources set documents = documents + ${sum} where id = ${id}`.execute(db);
}

/** The one way that documents leave the store. Rows that belong to them go by their foreign keys. */
export async function removeDocuments(session: Session, ids: number[]): Promise<void> {
  if (!ids.length) return;
  await releaseReprints(session, ids);
  await removeFromIndex(session, ids);
  const rows = await inChunks(ids, (chunk) =>
    session.db.deleteFrom('documents').where('id', 'in', chunk).returning('source_id').execute(),
  );
  await countForSources(
    session,
    rows.flatMap((row) => row.source_id ?? []),
    -1,
  );
}
