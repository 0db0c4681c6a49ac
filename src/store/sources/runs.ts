import { sql } from 'kysely';
import type { Link } from '../../domain/frontier.ts';
import type { Message } from '../../domain/problem.ts';
import type { Run, Tallies } from '../../domain/source.ts';
import { inChunks } from '../engine/bulk.ts';
import { fromJson, toJson, withoutNulls } from '../engine/rows.ts';
import { read, type Session, write } from '../engine/session.ts';
import { topUp, wakeHosts } from '../frontier/admit.ts';
import { SEED } from './tally.ts';

export interface RunPlan {
  sourceId: number;
  seeds: Link[];
  /** Pages, seeds included. */
  budget: number;
  /** Why there are no seeds. */
  error?: Message;
}

export interface RunEnding {
  run: Run;
  failures: number;
  intervalMs: number;
  nextRunAt: number;
}

export async function loadRuns({ db }: Session, ids: number[]): Promise<Run[]> {
  return inChunks(ids, async (chunk) => {
    const rows = await db
      .selectFrom('runs')
      .select(['id', 'source_id as sourceId', 'started_at as startedAt', 'finished_at as finishedAt', 'error'])
      .select(['failed_rules as failedRules', 'warnings'])
      .where('id', 'in', chunk)
      .orderBy('id', 'desc')
      .execute();
    const tallies = new Map<number, Tallies>();
    for (const { run_id, name, count } of await db
      .selectFrom('run_tallies')
      .selectAll()
      .where('run_id', 'in', chunk)
      .execute()) {
      tallies.set(run_id, { ...tallies.get(run_id), [name]: count });
    }
    return rows.map((row) =>
      withoutNulls({
        ...row,
        failedRules: fromJson<string[]>(row.failedRules),
        warnings: fromJson<Message[]>(row.warnings),
        error: fromJson<Run['error']>(row.error),
        tallies: tallies.get(row.id) ?? {},
      }),
    );
  });
}

async function begin(session: Session, { sourceId, seeds, budget, error }: RunPlan): Promise<void> {
  const { db } = session;
  const now = Date.now();
  const run = await db
    .insertInto('runs')
    .values({ source_id: sourceId, started_at: now, budget: budget - seeds.length, error: toJson(error) })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  // The run that is under way goes on instead.
  if (!run) return;
  await db.updateTable('sources').set({ run_id: run.id }).where('id', '=', sourceId).execute();
  // A seed of earlier runs, such as a search engine that has been switched off, is no longer asked or blamed.
  await db.updateTable('urls').set({ seed: 0, state: 'done' }).where('source_id', '=', sourceId).where(SEED).execute();
  for (const { key, url, host, depth, rank, via } of seeds) {
    const row = {
      url,
      host,
      depth,
      rank,
      source_id: sourceId,
      seed: 1,
      state: 'queued',
      due_at: now,
      attempts: 0,
      error: null,
      via: toJson(via),
    } as const;
    await db
      .insertInto('urls')
      .values({ key, ...row })
      .onConflict((conflict) => conflict.column('key').doUpdateSet(row))
      .execute();
  }
  // Addresses that wait out a long retry get another try with each run.
  const queued = await db
    .updateTable('urls')
    .set({ due_at: now })
    .where('source_id', '=', sourceId)
    .where('state', '=', 'queued')
    .returning('host')
    .execute();
  await wakeHosts(
    session,
    queued.map((row) => row.host),
  );
}

/** The open runs that have no page to read, and none to fetch by `horizon`. */
async function idleRuns({ db }: Session, horizon: number): Promise<{ id: number; source_id: number }[]> {
  const { rows } = await sql<{ id: number; source_id: number }>`select id, source_id from runs
    where finished_at is null
    and not exists (select 1 from urls join hosts on hosts.name = urls.host
      where source_id = runs.source_id and state = 'queued' and urls.due_at <= ${horizon} and paused_until <= ${horizon})
    and not exists (select 1 from urls cross join pages cross join tasks
      where source_id = runs.source_id and state = 'fetched'
      and url_id = urls.id and queue = 'extract' and ref = pages.id and dead = 0)`.execute(db);
  return rows;
}

export const runs = {
  begin: write(async (session, plans: RunPlan[]): Promise<void> => {
    for (const plan of plans) await begin(session, plan);
    session.emit({ type: 'sources', ids: plans.map((plan) => plan.sourceId) });
  }),

  /** Gives idle runs more to fetch, and returns those that have nothing left or no budget for it. */
  drained: write(async (session, horizon: number): Promise<Run[]> => {
    const idle = await idleRuns(session, horizon);
    const refilled = await topUp(
      session,
      idle.map((run) => run.source_id),
    );
    return loadRuns(
      session,
      idle.flatMap((run) => (refilled.has(run.source_id) ? [] : [run.id])),
    );
  }),

  finish: write(async ({ db, emit }, endings: RunEnding[]): Promise<void> => {
    for (const { run, failures, intervalMs, nextRunAt } of endings) {
      const open = db.updateTable('runs').where('id', '=', run.id).where('finished_at', 'is', null);
      if (!(await open.set({ finished_at: Date.now() }).returning('id').executeTakeFirst())) continue;
      const changes = { failures, interval_ms: intervalMs, next_run_at: nextRunAt };
      await db.updateTable('sources').set(changes).where('id', '=', run.sourceId).execute();
    }
    emit({ type: 'sources', ids: endings.map(({ run }) => run.sourceId) });
  }),

  /** A source's latest runs, newest first. */
  history: read(async (session, sourceId: number, limit: number): Promise<Run[]> => {
    const query = session.db.selectFrom('runs').select('id').where('source_id', '=', sourceId);
    const rows = await query.orderBy('id', 'desc').limit(limit).execute();
    return loadRuns(
      session,
      rows.map((row) => row.id),
    );
  }),
};
