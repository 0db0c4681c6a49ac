import { inChunks } from '../engine/bulk.ts';
import { locked } from '../engine/rows.ts';
import type { Session } from '../engine/session.ts';

/** Which of these documents still exist. None of them can be deleted until the transaction ends. */
export async function existingIds(session: Session, ids: number[]): Promise<Set<number>> {
  const rows = await inChunks(ids, (chunk) =>
    locked(session, session.db.selectFrom('documents').select('id').where('id', 'in', chunk).orderBy('id')).execute(),
  );
  return new Set(rows.map(({ id }) => id));
}
