import type { Centroid } from '../../domain/grouping.ts';
import { inChunks } from '../engine/bulk.ts';
import type { Session } from '../engine/session.ts';
import type { Tables } from '../schema/tables.ts';
import { bytesOf, numbersOf } from './bytes.ts';

export function centroidFrom({ story, touched, facts, vector }: Tables['centroids']): Centroid {
  const { size, dated, time, logLength, fetchedAt, live } = JSON.parse(facts);
  return { id: story, vector: numbersOf(vector), size, dated, time, logLength, fetchedAt, live, touched };
}

export async function saveCentroids({ db }: Session, centroids: Centroid[]): Promise<void> {
  const rows = centroids.map(({ id, touched, vector, ...facts }) => ({
    story: id,
    touched,
    facts: JSON.stringify(facts),
    vector: bytesOf(vector),
  }));
  await inChunks(rows, (chunk) =>
    db
      .insertInto('centroids')
      .values(chunk)
      .onConflict((conflict) =>
        conflict.column('story').doUpdateSet(({ ref }) => ({
          touched: ref('excluded.touched'),
          facts: ref('excluded.facts'),
          vector: ref('excluded.vector'),
        })),
      )
      .execute(),
  );
}

export async function dropCentroids({ db }: Session, ids: number[]): Promise<void> {
  await inChunks(ids, (chunk) => db.deleteFrom('centroids').where('story', 'in', chunk).execute());
}
