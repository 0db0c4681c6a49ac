import { sql } from 'kysely';
import type { Outcome } from '../../domain/activity.ts';
import { DROP_REASONS, type DropReason, type Tallies, type Tally } from '../../domain/source.ts';
import { inChunks } from '../engine/bulk.ts';
import { toJson } from '../engine/rows.ts';
import type { Session } from '../engine/session.ts';
import { noteStored } from './coverage.ts';

/** A run keeps about this many addresses for each reason. */
const SAMPLES = 10;

export interface Ledger {
  add(sourceId: number, tallies: Tallies): void;
  log(sourceId: number, outcome: Outcome): void;
  /** Logs an outcome, and counts it once. */
  count(sourceId: number, outcome: Outcome & { outcome: Tally }): void;
  /** Adds everything to each source's latest run. */
  commit(): Promise<void>;
}

interface Account {
  tallies: Tallies;
  outcomes: Outcome[];
}

const isDrop = (name: string): name is DropReason => DROP_REASONS.includes(name as DropReason);

async function addToRuns({ db }: Session, accounts: Map<number, Account>): Promise<void> {
  const rows = [...accounts].flatMap(([run_id, { tallies }]) =>
    (Object.entries(tallies) as [Tally, number][]).map(([name, count]) => ({ run_id, name, count })),
  );
  const totals = await inChunks(rows, (chunk) =>
    db
      .insertInto('run_tallies')
      .values(chunk)
      .onConflict((conflict) =>
        conflict.columns(['run_id', 'name']).doUpdateSet({ count: sql`run_tallies.count + excluded.count` }),
      )
      .returningAll()
      .execute(),
  );
  const samples = totals.flatMap(({ run_id, name, count }) => {
    if (!isDrop(name)) return [];
    const { tallies, outcomes } = accounts.get(run_id) as Account;
    const room = Math.max(0, SAMPLES - (count - (tallies[name] ?? 0)));
    const dropped = outcomes.filter(({ outcome }) => outcome === name).slice(0, room);
    return dropped.map(({ url, error }) => ({ run_id, reason: name, url, error: toJson(error) }));
  });
  await inChunks(samples, (chunk) =>
    db
      .insertInto('run_drops')
      .values(chunk)
      .onConflict((conflict) => conflict.doNothing())
      .execute(),
  );
}

async function commit(session: Session, accounts: Map<number, Account>): Promise<void> {
  const { db, emit } = session;
  const ids = [...accounts.keys()];
  if (!ids.length) return;
  const sources = await db
    .selectFrom('sources')
    .select(['id', 'run_id', 'last_stored_at', 'habit_ms'])
    .where('id', 'in', ids)
    .orderBy('id')
    .execute();
  const of = (id: number): Account => accounts.get(id) as Account;
  await addToRuns(session, new Map(sources.flatMap(({ id, run_id }) => (run_id === null ? [] : [[run_id, of(id)]]))));
  const rows = sources.map(({ id }) => {
    const { fetched = 0, unchanged = 0, stored = 0 } = of(id).tallies;
    return {
      source_id: id,
      at: Date.now(),
      fetched: fetched + unchanged,
      stored,
      entries: JSON.stringify(of(id).outcomes),
    };
  });
  await inChunks(rows, (chunk) => db.insertInto('crawl_log').values(chunk).execute());
  for (const source of sources) if (of(source.id).tallies.stored) await noteStored(session, source);
  emit({ type: 'sources', ids });
}

/** Sums what a batch did, so that recording it costs a few statements. */
export function openLedger(session: Session): Ledger {
  const accounts = new Map<number, Account>();
  const accountOf = (sourceId: number): Account => accounts.getOrInsert(sourceId, { tallies: {}, outcomes: [] });
  const ledger: Ledger = {
    add(sourceId, given) {
      const { tallies } = accountOf(sourceId);
      for (const [name, count] of Object.entries(given) as [Tally, number][])
        if (count) tallies[name] = (tallies[name] ?? 0) + count;
    },
    log: (sourceId, outcome) => void accountOf(sourceId).outcomes.push(outcome),
    count(sourceId, outcome) {
      ledger.add(sourceId, { [outcome.outcome]: 1 });
      ledger.log(sourceId, outcome);
    },
    commit: () => commit(session, accounts),
  };
  return ledger;
}
