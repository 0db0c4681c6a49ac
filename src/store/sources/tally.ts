import { sql } from 'kysely';
import type { Message } from '../../domain/problem.ts';
import { fromJson, toJson } from '../engine/rows.ts';
import type { Session } from '../engine/session.ts';
import { noteCollected } from './coverage.ts';

/** Spelt as in the partial index, which a parameter would not match. */
export const SEED = sql<boolean>`seed = 1`;

/** Notes on each source's latest run why its seeds could not be read. The run has failed only if all have. */
export async function noteSeeds(session: Session, sourceIds: number[]): Promise<void> {
  const { db } = session;
  for (const id of new Set(sourceIds)) {
    const seeds = await db
      .selectFrom('urls')
      .select(['error', 'state'])
      .where('source_id', '=', id)
      .where(SEED)
      .orderBy('id')
      .execute();
    if (seeds.some(({ state, error }) => state === 'done' && !error)) await noteCollected(session, id);
    const errors = seeds.flatMap(({ error }) => fromJson<Message>(error) ?? []);
    const error = errors.length === seeds.length ? errors.shift() : undefined;
    await db
      .updateTable('runs')
      .set({ error: toJson(error), warnings: errors.length ? toJson(errors) : null })
      .where('id', '=', db.selectFrom('sources').select('run_id').where('id', '=', id))
      .execute();
  }
}

/** Adds to the rules that failed in a source's latest run. */
export async function noteFailedRules({ db }: Session, sourceId: number, fields: string[]): Promise<void> {
  const latest = db.selectFrom('sources').select('run_id').where('id', '=', sourceId);
  const run = await db.selectFrom('runs').select(['id', 'failed_rules']).where('id', '=', latest).executeTakeFirst();
  if (!run) return;
  const all = new Set([...(fromJson<string[]>(run.failed_rules) ?? []), ...fields]);
  await db
    .updateTable('runs')
    .set({ failed_rules: toJson([...all]) })
    .where('id', '=', run.id)
    .execute();
}
