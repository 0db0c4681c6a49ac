import { sql } from 'kysely';
import type { Message } from '../../domain/problem.ts';
import type { Tallies, Tally } from '../../domain/source.ts';
import { inChunks } from '../engine/bulk.ts';
import { fromJson, toJson } from '../engine/rows.ts';
import type { Session } from '../engine/session.ts';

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

/** Notes on a source's latest run why its own address could not be read, or that it now could. */
export async function setRunError({ db }: Session, sourceId: number, error?: Message): Promise<void> {
  const latest = db.selectFrom('sources').select('run_id').where('id', '=', sourceId);
  await db
    .updateTable('runs')
    .set({ error: toJson(error) })
    .where('id', '=', latest)
    .execute();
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
