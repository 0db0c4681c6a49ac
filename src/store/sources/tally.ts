import { sql } from 'kysely';
import type { Message } from '../../domain/problem.ts';
import type { Tallies, Tally } from '../../domain/source.ts';
import { inChunks } from '../engine/bulk.ts';
import { fromJson, toJson } from '../engine/rows.ts';
import type { Session } from '../engine/session.ts';

/** Spelt as in the partial index, which a parameter would not match. */
export const SEED = sql<boolean>`seed = 1`;

export interface Ledger {
  add(sourceId: number, tallies: Tallies): void;
  /** Adds everything to each source's latest run. */
  commit(): Promise<void>;
}

/** Sums a batch's counts, so that they cost one statement. */
export function openLedger({ db, emit }: Session): Ledger {
  const sums = new Map<number, Map<Tally, number>>();
  return {
    add(sourceId, tallies) {
      const sum = sums.get(sourceId) ?? new Map<Tally, number>();
      for (const [name, count] of Object.entries(tallies) as [Tally, number][]) {
        if (count) sums.set(sourceId, sum.set(name, (sum.get(name) ?? 0) + count));
      }
    },
    async commit() {
      const ids = [...sums.keys()];
      if (!ids.length) return;
      const sources = await db
        .selectFrom('sources')
        .select(['id', 'run_id'])
        .where('id', 'in', ids)
        .orderBy('id')
        .execute();
      const rows = sources.flatMap(({ id, run_id }) =>
        run_id === null ? [] : [...(sums.get(id) ?? [])].map(([name, count]) => ({ run_id, name, count })),
      );
      await inChunks(rows, (chunk) =>
        db
          .insertInto('run_tallies')
          .values(chunk)
          .onConflict((conflict) =>
            conflict.columns(['run_id', 'name']).doUpdateSet({ count: sql`run_tallies.count + excluded.count` }),
          )
          .execute(),
      );
      emit({ type: 'sources', ids });
    },
  };
}

/** Notes on each source's latest run why its seeds could not be read. The run has failed only if all have. */
export async function noteSeeds({ db }: Session, sourceIds: number[]): Promise<void> {
  for (const id of new Set(sourceIds)) {
    const seeds = await db
      .selectFrom('urls')
      .select('error')
      .where('source_id', '=', id)
      .where(SEED)
      .orderBy('id')
      .execute();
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
