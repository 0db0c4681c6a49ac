import { sql } from 'kysely';
import type { Link } from '../../domain/frontier.ts';
import type { Message } from '../../domain/problem.ts';
import { toJson } from '../engine/rows.ts';
import type { Session } from '../engine/session.ts';
import { lastPagesOf, revisitDue, revisitHubs } from '../frontier/revisit.ts';
import { wakeHosts } from '../frontier/top-up.ts';
import { ERASED, withoutErased } from '../retention/marks.ts';
import { SEED } from './tally.ts';

export interface RunPlan {
  sourceId: number;
  seeds: Link[];
  /** Pages, seeds included. */
  budget: number;
  maxLinks?: number;
  deadline?: number;
  /** When to look for fresh items, should the run last that long. */
  pollAt?: number;
  /** Whether a user asked for it, and so expects hubs to be visited whether or not they are due. */
  asked?: boolean;
  /** Why there are no seeds. */
  error?: Message;
}

/** A seed that a run under way is still fetching or reading is left to it. */
async function sow(session: Session, sourceId: number, { key, url, host, depth, rank, via }: Link): Promise<void> {
  const place = { url, host, depth, rank, source_id: sourceId, via: toJson(via), parent_id: null };
  const row = { ...place, seed: 1, state: 'queued', due_at: Date.now(), attempts: 0, error: null } as const;
  // What another source has read at this address has told this one nothing.
  await sql`update urls set etag = null, last_modified = null, digest = null, context = null, role = 'item', state = 'done'
    where key = ${key} and source_id <> ${sourceId}`.execute(session.db);
  const seed = await session.db
    .insertInto('urls')
    .values({ key, ...row })
    .onConflict((conflict) =>
      conflict.column('key').doUpdateSet(row).where('urls.state', 'in', ['held', 'done', 'dropped']),
    )
    .returning(['id', 'role'])
    .executeTakeFirst();
  if (seed?.role !== 'thread') return;
  const last = (await lastPagesOf(session, [seed.id])).get(seed.id);
  if (last?.state === 'done') await sql`update urls set state = 'queued' where id = ${last.id}`.execute(session.db);
}

/** Begins a run. If one is under way, it looks at the source's seeds and hubs again, so that a backlog delays no news. */
export async function begin(session: Session, plan: RunPlan): Promise<void> {
  const { db } = session;
  const { sourceId, budget, maxLinks, deadline, pollAt, asked = false } = plan;
  const seeds = await withoutErased(session, plan.seeds);
  const error = plan.error ?? (seeds.length ? undefined : ERASED);
  const now = Date.now();
  const limits = { budget: budget - seeds.length, max_links: maxLinks, deadline };
  const run = await db
    .insertInto('runs')
    .values({ source_id: sourceId, started_at: now, error: toJson(error), ...limits })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (run || pollAt)
    await db.updateTable('sources').set({ run_id: run?.id, next_run_at: pollAt }).where('id', '=', sourceId).execute();
  // A seed of earlier runs, such as a search engine that has been switched off, is no longer asked or blamed.
  if (run) await sql`update urls set seed = 0, state = 'done' where source_id = ${sourceId} and ${SEED}`.execute(db);
  for (const seed of seeds) await sow(session, sourceId, seed);
  await revisitHubs(session, sourceId, asked, seeds[0]?.rank ?? 0);
  await revisitDue(session, sourceId);

  const queued = sql`source_id = ${sourceId} and state = 'queued'`;
  // Addresses that wait out a long retry get another try with each run.
  if (run) await sql`update urls set due_at = ${now} where ${queued}`.execute(db);
  const { rows } = await sql<{ host: string }>`select distinct host from urls where ${queued}`.execute(db);
  await wakeHosts(
    session,
    rows.map((row) => row.host),
  );
}
