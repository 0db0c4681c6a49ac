import { sql } from 'kysely';
import {
  type CrawlMinute,
  type Delay,
  type Drops,
  LOG_MINUTES,
  type LogEntry,
  type Outcome,
} from '../../domain/activity.ts';
import type { Message } from '../../domain/problem.ts';
import { DROP_REASONS } from '../../domain/source.ts';
import { DAY_MS, MINUTE_MS } from '../../text/zone.ts';
import { fromJson } from '../engine/rows.ts';
import { read, write } from '../engine/session.ts';

const SAMPLES_SHOWN = 10;
const TIMED_DOCUMENTS = 1000;
const RUNS_KEPT_MS = 30 * DAY_MS;

/** A source that is polled each minute has 1,440 runs a day, most of which find nothing. */
const EMPTY_RUNS_KEPT_MS = DAY_MS;
const PRUNED_AT_ONCE = 5000;

export const activity = {
  /** The latest outcomes, newest first. */
  log: read(async ({ db }, limit: number, sourceId?: number): Promise<LogEntry[]> => {
    let query = db.selectFrom('crawl_log').select(['source_id', 'at', 'entries']).where('entries', '!=', '[]');
    if (sourceId) query = query.where('source_id', '=', sourceId);
    const rows = await query.orderBy('id', 'desc').limit(limit).execute();
    const entries = rows.flatMap(({ source_id, at, entries }) =>
      (JSON.parse(entries) as Outcome[]).reverse().map((outcome) => ({ ...outcome, sourceId: source_id, at })),
    );
    return entries.slice(0, limit);
  }),

  /** Each of the latest minutes, the present one last. */
  minutes: read(async ({ db }, count: number, sourceId?: number): Promise<CrawlMinute[]> => {
    const first = Math.floor(Date.now() / MINUTE_MS) - count + 1;
    const { rows } = await sql<{ minute: number; fetched: number; stored: number }>`select
      at / ${sql.lit(MINUTE_MS)} as minute, sum(fetched) as fetched, sum(stored) as stored from crawl_log
      where at >= ${first * MINUTE_MS} ${sourceId ? sql`and source_id = ${sourceId}` : sql``} group by 1`.execute(db);
    const byMinute = new Map(rows.map((row) => [row.minute, row]));
    return Array.from({ length: count }, (_, i) => {
      const { fetched = 0, stored = 0 } = byMinute.get(first + i) ?? {};
      return { at: (first + i) * MINUTE_MS, fetched, stored };
    });
  }),

  /** From fetch to analysis, for the latest documents that were crawled since a time. Absent if there are none. */
  delay: read(async ({ db }, since: number): Promise<Delay | undefined> => {
    const { rows } = await sql<{ ms: number }>`select analyzed_at - fetched_at as ms
      from (select analyzed_at, fetched_at, imported from documents order by id desc limit ${TIMED_DOCUMENTS}) as latest
      where imported = 0 and fetched_at >= ${since} and analyzed_at >= fetched_at order by 1`.execute(db);
    const at = (share: number): number => rows[Math.ceil(rows.length * share) - 1]?.ms ?? 0;
    return rows.length ? { documents: rows.length, medianMs: at(0.5), p95Ms: at(0.95) } : undefined;
  }),

  /** What was dropped and why: in one run, else in all that are kept, of one source or of all. */
  drops: read(async ({ db }, { sourceId, runId }: { sourceId?: number; runId?: number }): Promise<Drops[]> => {
    let runs = db.selectFrom('runs').select('id');
    if (sourceId) runs = runs.where('source_id', '=', sourceId);
    if (runId) runs = runs.where('id', '=', runId);
    const counts = await db
      .selectFrom('run_tallies')
      .select(({ fn }) => ['name', fn.sum<number>('count').as('count')])
      .where('run_id', 'in', runs)
      .groupBy('name')
      .execute();
    const drops: Drops[] = [];
    for (const reason of DROP_REASONS) {
      const count = counts.find(({ name }) => name === reason)?.count;
      if (!count) continue;
      const query = db.selectFrom('run_drops').select(['url', 'error']).where('reason', '=', reason);
      const rows = await query.where('run_id', 'in', runs).orderBy('run_id', 'desc').limit(SAMPLES_SHOWN).execute();
      const byUrl = new Map(rows.map(({ url, error }) => [url, { url, error: fromJson<Message>(error) }]));
      drops.push({ reason, count, samples: [...byUrl.values()] });
    }
    return drops;
  }),

  /** Forgets old log entries and runs, but never a source's latest. Returns whether more may be left. */
  prune: write(async ({ db }, now: number): Promise<boolean> => {
    const log = await sql`delete from crawl_log where id in (
      select id from crawl_log where at < ${now - LOG_MINUTES * MINUTE_MS} limit ${PRUNED_AT_ONCE}) returning id`.execute(
      db,
    );
    const runs = await sql`delete from runs where id in (
      select runs.id from runs join sources on sources.id = source_id
      where runs.id <> run_id and finished_at < ${now - EMPTY_RUNS_KEPT_MS} and (finished_at < ${now - RUNS_KEPT_MS}
        or error is null and not exists (
          select 1 from run_tallies where run_tallies.run_id = runs.id and name not in ('fetched', 'unchanged', 'scope')))
      limit ${PRUNED_AT_ONCE}) returning id`.execute(db);
    return Math.max(log.rows.length, runs.rows.length) === PRUNED_AT_ONCE;
  }),
};
