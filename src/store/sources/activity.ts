import { sql } from 'kysely';
import type { CrawlMinute, Delay, Drops, LogEntry, Outcome } from '../../domain/activity.ts';
import type { Message } from '../../domain/problem.ts';
import { DROP_REASONS } from '../../domain/source.ts';
import { MINUTE_MS } from '../../text/zone.ts';
import { fromJson } from '../engine/rows.ts';
import { read } from '../engine/session.ts';

const SAMPLES_SHOWN = 10;
const TIMED_DOCUMENTS = 1000;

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
      from (select analyzed_at, fetched_at from documents where fetched_at >= ${since} and imported = 0
        order by fetched_at desc limit ${TIMED_DOCUMENTS}) as latest
      where analyzed_at >= fetched_at order by 1`.execute(db);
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
};
