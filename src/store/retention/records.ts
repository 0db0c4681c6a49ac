import { type RawBuilder, sql } from 'kysely';
import { LOG_MINUTES } from '../../domain/activity.ts';
import { DAY_MS, MINUTE_MS } from '../../text/zone.ts';
import type { Session } from '../engine/session.ts';
import type { Tables } from '../schema/tables.ts';

/** Of each table in one transaction. */
const SLICE = 1000;

/** For what users may look back at: finished jobs, the reports of uploads, and messages that were about no alert. */
const RECEIPTS_KEPT_MS = 90 * DAY_MS;

/** For what is known of a host that nobody asks any more, and for an import that was killed. */
const UNUSED_KEPT_MS = 7 * DAY_MS;

type Spent = [table: keyof Tables, key: string, condition: RawBuilder<unknown>];

function crawlRecords(now: number): Spent[] {
  const unused = now - UNUSED_KEPT_MS;
  return [
    ['crawl_log', 'id', sql`at < ${now - LOG_MINUTES * MINUTE_MS}`],
    ['runs', 'id', sql`expires_at < ${now} and id <> (select run_id from sources where sources.id = source_id)`],
    ['robots', 'origin', sql`fetched_at < ${unused}`],
    ['hosts', 'name', sql`due_at is null and worker is null and next_at < ${unused} and paused_until < ${unused}`],
  ];
}

function receipts(now: number): Spent[] {
  const old = now - RECEIPTS_KEPT_MS;
  const ended = sql`select imports.id from imports join jobs on jobs.id = job_id where finished_at is not null`;
  const spent = sql`select imports.id from imports left join jobs on jobs.id = job_id
    where finished_at < ${old} or job_id is null and imports.created_at < ${now - UNUSED_KEPT_MS}`;
  return [
    ['deliveries', 'id', sql`alert_id is null and sent_at < ${old}`],
    ['import_parts', 'import_id', sql`import_id in (${ended})`],
    ['import_notes', 'import_id, number', sql`import_id in (${spent})`],
    ['imports', 'id', sql`id in (${spent}) and not exists (select 1 from import_notes where import_id = imports.id)`],
    ['jobs', 'id', sql`finished_at < ${old} and id not in (select job_id from imports where job_id is not null)`],
  ];
}

/** What expired documents leave behind. Stories are numbered as they begin, so the empty ones gather below the rest. */
function leftBehind(): Spent[] {
  const first = sql`(select min(story) from documents where story is not null)`;
  const isGone = (table: string, id: string): RawBuilder<unknown> =>
    sql`not exists (select 1 from ${sql.table(table)} where ${sql.ref(`${table}.id`)} = ${sql.ref(id)})`;
  return [
    [
      'stories',
      'id',
      sql`id < ${first} and coalesce(merged_into, id) < ${first}
        and not exists (select 1 from centroids where story = coalesce(stories.merged_into, stories.id))`,
    ],
    [
      'alert_keys',
      'subject, monitor_id, kind',
      sql`subject > 0 and subject < ${first} and kind in ('match', 'negative', 'hot', 'focus')
        and ${isGone('stories', 'subject')}`,
    ],
    [
      'tasks',
      'id',
      sql`dead = 1 and (queue = 'extract' and ${isGone('pages', 'ref')}
        or queue in ('classify', 'cluster') and ${isGone('documents', 'ref')})`,
    ],
  ];
}

/** Removes a slice from each table, and returns whether it found anything. */
async function removeSpent({ db }: Session, tables: Spent[]): Promise<boolean> {
  let removed = 0n;
  for (const [name, key, condition] of tables) {
    const [table, columns] = [sql.table(name), sql.raw(key)];
    // PostgreSQL asks only the outer condition again of a row that has changed meanwhile.
    const { numAffectedRows = 0n } = await sql`delete from ${table} where ${condition}
      and (${columns}) in (select ${columns} from ${table} where ${condition} limit ${SLICE})`.execute(db);
    removed += numAffectedRows;
  }
  return removed > 0n;
}

/** Forgets the store's own records once they are of no more use. Returns whether more may be left. */
export function pruneRecords(session: Session, now: number): Promise<boolean> {
  return removeSpent(session, [...crawlRecords(now), ...receipts(now), ...leftBehind()]);
}

/** What tells of documents as a whole goes at their age: alerts that name none, and the times that were not watched. */
export function expireWithDocuments(session: Session, before: number): Promise<boolean> {
  return removeSpent(session, [
    ['alerts', 'id', sql`document_id is null and raised_at < ${before}`],
    ['source_gaps', 'source_id, since', sql`since > 0 and caught_up_at < ${before}`],
  ]);
}
