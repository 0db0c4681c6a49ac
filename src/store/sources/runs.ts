import { sql } from 'kysely';
import type { Message } from '../../domain/problem.ts';
import type { Leftovers, Run, Tallies } from '../../domain/source.ts';
import { DAY_MS } from '../../text/zone.ts';
import { inChunks } from '../engine/bulk.ts';
import { fromJson, toJson, withoutNulls } from '../engine/rows.ts';
import { read, type Session, write } from '../engine/session.ts';
import { holdBack, topUp } from '../frontier/top-up.ts';
import type { IdRange, Sql } from '../search/text-index.ts';
import { begin, type RunPlan } from './begin.ts';
import { noteCaughtUp } from './coverage.ts';

export type { RunPlan } from './begin.ts';

export const RUNS_KEPT_MS = 30 * DAY_MS;

/** A source that is polled each minute has 1,440 runs a day, most of which find nothing. */
const EMPTY_RUNS_KEPT_MS = DAY_MS;
const UNEVENTFUL = ['fetched', 'unchanged', 'scope'];

const ALL_SOURCES: IdRange = { first: 0, last: Number.MAX_SAFE_INTEGER };

/** The open runs of a range of sources. */
export const openAmong = ({ first, last }: IdRange): Sql =>
  sql`finished_at is null and source_id between ${first} and ${last}`;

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
      .select(['failed_rules as failedRules', 'warnings', 'leftovers as left'])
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
        left: fromJson<Leftovers>(row.left),
        warnings: fromJson<Message[]>(row.warnings),
        error: fromJson<Run['error']>(row.error),
        tallies: tallies.get(row.id) ?? {},
      }),
    );
  });
}

/** The open runs that have no page to read or link to admit, and none to fetch by `horizon`. */
async function idleRuns(
  { db }: Session,
  horizon: number,
  among: IdRange,
): Promise<{ id: number; source_id: number }[]> {
  const { rows } = await sql<{ id: number; source_id: number }>`select id, source_id from runs
    where ${openAmong(among)}
    and not exists (select 1 from link_parcels where source_id = runs.source_id)
    and not exists (select 1 from urls join hosts on hosts.name = urls.host
      where source_id = runs.source_id and state = 'queued' and urls.due_at <= ${horizon} and paused_until <= ${horizon})
    and not exists (select 1 from urls cross join pages cross join tasks
      where source_id = runs.source_id and state = 'fetched'
      and url_id = urls.id and queue = 'extract' and ref = pages.id and dead = 0)`.execute(db);
  return rows;
}

/** A run that is out of time takes nothing more. */
async function enforceDeadlines(session: Session, among: IdRange): Promise<void> {
  const { rows } = await sql<{ source_id: number }>`update runs set budget = 0, deadline = null
    where ${openAmong(among)} and deadline <= ${Date.now()} returning source_id`.execute(session.db);
  for (const { source_id } of rows) await holdBack(session, source_id);
}

async function leftoversOf({ db }: Session, sourceId: number): Promise<Leftovers & { seeds: number }> {
  const { rows } = await sql<{ held: number; deferred: number; until: number | null; seeds: number }>`select
    (select count(*) from urls where source_id = ${sourceId} and state = 'held') as held, count(*) as deferred,
    min(case when urls.due_at > paused_until then urls.due_at else paused_until end) as until,
    count(case when seed = 1 then 1 end) as seeds
    from urls join hosts on hosts.name = urls.host where source_id = ${sourceId} and state = 'queued'`.execute(db);
  return withoutNulls(rows[0] as (typeof rows)[number]);
}

const HOST_PAUSED: Message = {
  en: 'Its site has failed or asked for a pause, and is left alone for now.',
  zh: '该网站此前出错或要求暂停访问，目前暂不请求。',
};

/** A run that could not even ask for the source's own address has failed too. */
async function withLeftovers(session: Session, run: Run): Promise<Run> {
  const { seeds, ...left } = await leftoversOf(session, run.sourceId);
  const unasked = seeds && !run.tallies.fetched && !run.tallies.unchanged;
  return { ...run, left, error: run.error ?? (unasked ? HOST_PAUSED : undefined) };
}

/** A homemade forum looks like any site, until all that it gives turns out to be posts. */
async function recogniseForum({ db }: Session, id: number): Promise<void> {
  await sql`update sources set kind = 'forum' where id = ${id} and kind = 'site'
    and not exists (select 1 from documents where source_id = ${id} and documents.kind = 'article')`.execute(db);
}

async function finish(session: Session, { run, failures, intervalMs, nextRunAt }: RunEnding): Promise<void> {
  const { db } = session;
  const isEmpty = !run.error && Object.keys(run.tallies).every((name) => UNEVENTFUL.includes(name));
  const expires_at = Date.now() + (isEmpty ? EMPTY_RUNS_KEPT_MS : RUNS_KEPT_MS);
  const ending = { finished_at: Date.now(), expires_at, leftovers: toJson(run.left), error: toJson(run.error) };
  const open = db.updateTable('runs').where('id', '=', run.id).where('finished_at', 'is', null);
  if (!(await open.set(ending).returning('id').executeTakeFirst())) return;
  const changes = { failures, interval_ms: intervalMs, next_run_at: nextRunAt };
  await db.updateTable('sources').set(changes).where('id', '=', run.sourceId).execute();
  if (run.tallies.stored) await recogniseForum(session, run.sourceId);
  if (!run.error && !run.left?.held) await noteCaughtUp(session, run.sourceId);
}

export const runs = {
  begin: write(async (session, plans: RunPlan[]): Promise<void> => {
    for (const plan of plans) await begin(session, plan);
    session.emit({ type: 'sources', ids: plans.map((plan) => plan.sourceId) });
  }),

  /** The range that holds the next sources that are in a run, after the given one or else from the first. */
  nextOpen: read(async ({ db }, after: number, limit: number): Promise<IdRange | undefined> => {
    const open = db.selectFrom('runs').select('source_id').where('finished_at', 'is', null).orderBy('source_id');
    for (const from of new Set([after, 0])) {
      const ids = (await open.where('source_id', '>', from).limit(limit).execute()).map((row) => row.source_id);
      if (ids.length) return { first: Math.min(...ids), last: Math.max(...ids) };
    }
    return undefined;
  }),

  /** Gives idle runs more to fetch, and returns those that have nothing left or no budget for it. */
  drained: write(async (session, horizon: number, among: IdRange = ALL_SOURCES): Promise<Run[]> => {
    await enforceDeadlines(session, among);
    const idle = await idleRuns(session, horizon, among);
    const refilled = await topUp(
      session,
      idle.map((run) => run.source_id),
    );
    const ids = idle.flatMap((run) => (refilled.has(run.source_id) ? [] : [run.id]));
    const drained: Run[] = [];
    for (const run of await loadRuns(session, ids)) drained.push(await withLeftovers(session, run));
    return drained;
  }),

  finish: write(async (session, endings: RunEnding[]): Promise<void> => {
    for (const ending of endings) await finish(session, ending);
    session.emit({ type: 'sources', ids: endings.map(({ run }) => run.sourceId) });
  }),

  /** How many of these sources are in a run. */
  countOpen: read(async ({ db }, sourceIds: number[]): Promise<number> => {
    const open = db.selectFrom('runs').select('id').where('finished_at', 'is', null);
    return (await inChunks(sourceIds, (chunk) => open.where('source_id', 'in', chunk).execute())).length;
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
