import { type Kysely, sql } from 'kysely';
import { Problem } from '../../domain/problem.ts';
import type { Dialect } from '../engine/session.ts';
import { accountSchema } from './accounts.ts';
import { channelSchema } from './channels.ts';
import { crawlSchema } from './crawl.ts';
import { COLUMN_TYPES, type Ddl } from './ddl.ts';
import { documentSchema } from './documents.ts';
import { importSchema } from './imports.ts';
import { jobSchema } from './jobs.ts';
import { labelSchema } from './labels.ts';
import { monitorSchema } from './monitors.ts';
import { queueSchema } from './queue.ts';
import { reportSchema } from './reports.ts';
import { retentionSchema } from './retention.ts';
import { searchSchema } from './search.ts';
import { serviceSchema } from './services.ts';
import { stateSchema } from './state.ts';
import { storySchema } from './stories.ts';
import type { Tables } from './tables.ts';
import { topicSchema } from './topics.ts';

/** Entry N leads from format N to format N + 1. A released entry never changes. */
const MIGRATIONS: Ddl[][] = [
  [
    queueSchema,
    jobSchema,
    stateSchema,
    crawlSchema,
    documentSchema,
    labelSchema,
    searchSchema,
    storySchema,
    retentionSchema,
    serviceSchema,
    importSchema,
    accountSchema,
    monitorSchema,
    reportSchema,
    channelSchema,
    topicSchema,
  ],
];

export const FORMAT = MIGRATIONS.length;

/** Any constant will do, as long as every process takes the same advisory lock. */
const MIGRATION_LOCK = 0x63616966;

async function formatOf(db: Kysely<Tables>, dialect: Dialect): Promise<number> {
  const table =
    dialect === 'sqlite'
      ? sql`select 1 from sqlite_master where name = 'migrations'`
      : sql`select 1 from pg_tables where schemaname = current_schema() and tablename = 'migrations'`;
  if (!(await table.execute(db)).rows.length) return 0;
  const { rows } = await sql<{ format: number }>`select max(format) as format from migrations`.execute(db);
  return checkFormat(rows[0]?.format ?? 0);
}

/** Refuses a format from a newer version. */
export function checkFormat(format: number): number {
  if (format <= FORMAT) return format;
  throw new Problem('conflict', {
    en: `This store has format ${format}, from a newer Caifeng, and this one reads up to format ${FORMAT}: upgrade Caifeng.`,
    zh: `该数据由更新版本的采风写入（格式 ${format}），当前版本最高支持格式 ${FORMAT}，请先升级。`,
  });
}

/** Brings the schema up to date in one transaction, however many processes start at once. */
export async function migrate(root: Kysely<Tables>, dialect: Dialect): Promise<void> {
  if ((await formatOf(root, dialect)) === FORMAT) return;
  await root.transaction().execute(async (db) => {
    if (dialect === 'postgres') await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(db);
    await sql`create table if not exists migrations (format integer primary key, applied_at bigint not null)`.execute(
      db,
    );
    const current = await formatOf(db, dialect);
    for (const [index, steps] of MIGRATIONS.entries()) {
      if (index < current) continue;
      for (const statement of steps.flatMap((step) => step(COLUMN_TYPES[dialect])))
        await sql.raw(statement).execute(db);
      await sql`insert into migrations values (${index + 1}, ${Date.now()})`.execute(db);
    }
  });
}
