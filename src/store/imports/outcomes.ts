import { sql } from 'kysely';
import { FATES, type Outcome } from '../../domain/import.ts';
import { inChunks } from '../engine/bulk.ts';
import { toJson } from '../engine/rows.ts';
import type { Session } from '../engine/session.ts';

/** A file that is imported twice merges every row. Rejected rows are all listed. */
const MAX_MERGED_NOTES = 1000;

/** Counts outcomes in an import's report, and lists those that a user may want to look up. */
export async function recordOutcomes({ db }: Session, id: number, outcomes: Outcome[]): Promise<void> {
  const having = (fate: string): Outcome[] => outcomes.filter((outcome) => outcome.fate === fate);
  const counts = await db
    .updateTable('imports')
    .set(Object.fromEntries(FATES.map((fate) => [fate, sql`${sql.ref(fate)} + ${having(fate).length}`])))
    .where('id', '=', id)
    .returning('merged')
    .executeTakeFirst();
  if (!counts) return;
  const merged = having('merged');
  const room = Math.max(0, MAX_MERGED_NOTES - (counts.merged - merged.length));
  const notes = [...having('rejected'), ...merged.slice(0, room)].map(({ number, fate, cause, into = null }) => ({
    import_id: id,
    number,
    fate,
    cause: toJson(cause),
    merged_into: into,
  }));
  await inChunks(notes, (chunk) =>
    db
      .insertInto('import_notes')
      .values(chunk)
      .onConflict((conflict) => conflict.doNothing())
      .execute(),
  );
}
