import { sql } from 'kysely';
import { type Head, RECENT_PRINTS, type StoryChanges } from '../../domain/grouping.ts';
import type { Session } from '../engine/session.ts';
import { numbersOf } from './bytes.ts';
import { centroidFrom } from './centroids.ts';
import { getHead } from './head.ts';

/** Frequencies and stories as they have changed since a known head, which is all that scoring needs. */
export async function loadChanges(session: Session, known?: Head): Promise<StoryChanges> {
  const { db } = session;
  const head = await getHead(session);
  const reset = known?.epoch !== head.epoch;
  const since = known && !reset ? known.clock : -1;
  const changes: StoryChanges = { head, reset, frequencies: [], centroids: [], curated: [], prints: [] };
  if (since === head.clock) return changes;
  const deltas = await db
    .selectFrom('frequencies')
    .select(['whole', 'data'])
    .where('clock', '>', since)
    .where('clock', '<=', head.clock)
    .orderBy('clock')
    .execute();
  const centroids = await db
    .selectFrom('centroids')
    .selectAll()
    .where('touched', '>', since)
    .orderBy('touched')
    .execute();
  return {
    ...changes,
    frequencies: deltas.map(({ whole, data }) => ({ whole: whole === 1, data: numbersOf(data) })),
    centroids: centroids.map(centroidFrom),
  };
}

/** All that a process needs to take up the assigning of stories. */
export async function loadEverything(session: Session): Promise<StoryChanges> {
  const { db } = session;
  const changes = await loadChanges(session);
  const curated = await db.selectFrom('stories').select('id').where(sql<boolean>`curated = 1`).execute();
  const prints = await db
    .selectFrom('placements')
    .innerJoin('documents', 'documents.id', 'document_id')
    .select(['id', 'story', 'print', 'doubtful'])
    .where('print', 'is not', null)
    .orderBy('document_id', 'desc')
    .limit(RECENT_PRINTS)
    .execute();
  return {
    ...changes,
    curated: curated.map(({ id }) => id),
    prints: prints
      .reverse()
      .flatMap(({ id, story, print, doubtful }) =>
        story && print ? { id, story, print: numbersOf(print), doubtful: doubtful === 1 } : [],
      ),
  };
}
