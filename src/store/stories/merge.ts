import { sql } from 'kysely';
import type { Merge } from '../../domain/analysis.ts';
import type { Session } from '../engine/session.ts';
import { dropCentroids } from './centroids.ts';
import { AFTER_MERGING } from './followers.ts';

/** Moves documents, and whatever else is keyed by story. No redirect is ever more than one step long. */
export async function applyMerges(session: Session, merges: Merge[]): Promise<void> {
  if (!merges.length) return;
  const { db } = session;
  for (const { from, into } of merges) {
    await sql`update documents set story = ${into} where story = ${from}`.execute(db);
    const { rows } = await sql<{ curated: number }>`update stories set merged_into = ${into}
      where id = ${from} or merged_into = ${from} returning curated`.execute(db);
    if (rows.some(({ curated }) => curated))
      await db.updateTable('stories').set({ curated: 1 }).where('id', '=', into).execute();
  }
  await dropCentroids(
    session,
    merges.map(({ from }) => from),
  );
  for (const follow of AFTER_MERGING) await follow(session, merges);
}

/** The story that stands for each of these ids. One that there never was is left out. */
export async function standingIds({ db }: Session, ids: number[]): Promise<Map<number, number>> {
  const rows = await db
    .selectFrom('stories')
    .select(['id', 'merged_into'])
    .where('id', 'in', [0, ...ids])
    .execute();
  return new Map(rows.map(({ id, merged_into }) => [id, merged_into ?? id]));
}
