import { existsSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { type Kysely, sql } from 'kysely';
import { Problem } from '../../domain/problem.ts';
import { openEmbedded, STORE_FILE } from '../engine/embedded.ts';
import { prepareDatabase, transferIsUnfinished } from '../engine/postgres.ts';
import type { Session } from '../engine/session.ts';
import type { Tables } from '../schema/tables.ts';
import { isGone } from '../tasks/liveness.ts';
import { batchesOf, digestOfCopy, digestOfRows, insertRows, tablesToCopy } from './tables.ts';

export interface TransferOptions {
  data: string;
  database: string;
  /** Whether to discard an unfinished copy. */
  restart: boolean;
  onProgress(done: number, total: number, table: string): void;
}

type Target = Kysely<Tables>;

function transact<T>(target: Target, work: (session: Session) => Promise<T>): Promise<T> {
  return target.transaction().execute((db) => work({ db, dialect: 'postgres', emit() {} }));
}

async function countOf(target: Target, table: string): Promise<number> {
  return (await sql<{ count: number }>`select count(*) from ${sql.table(table)}`.execute(target)).rows[0]?.count ?? 0;
}

/** One snapshot of a store that nothing is working on. */
async function openSource(data: string): Promise<Database.Database> {
  const file = join(data, STORE_FILE);
  if (!existsSync(file))
    throw new Problem('not-found', { en: `There is no store in ${data}.`, zh: `${data} 中没有数据。` });
  // Opening it as a store brings it to the current format.
  await (await openEmbedded(data)).close();
  const source = new Database(file, { readonly: true });
  source.exec('begin');
  const workers = source
    .prepare<[], Parameters<typeof isGone>[0]>('select machine, pid, seen_at as seenAt from workers')
    .all();
  if (workers.every(isGone)) return source;
  source.close();
  throw new Problem('conflict', {
    en: 'Caifeng is running on this data folder: stop it first, or the copy would miss what it collects.',
    zh: '采风正在使用该数据目录：请先停止，否则迁移会遗漏新采集的内容。',
  });
}

/** Until the marker table is dropped, nothing else will open the database. */
async function beginCopy(target: Target, tables: string[], restart: boolean): Promise<void> {
  const unfinished = await transferIsUnfinished(target);
  if (unfinished && !restart) return;
  for (const table of unfinished ? [] : tables) {
    // A server that was started once and never used holds only these.
    if (table === 'state' || table === 'setup_links' || !(await countOf(target, table))) continue;
    throw new Problem('conflict', {
      en: 'This database already holds Caifeng data: migrate into an empty one.',
      zh: '该数据库中已有采风的数据：请迁移到空数据库。',
    });
  }
  await transact(target, async ({ db }) => {
    await sql`create table if not exists unfinished_transfer ()`.execute(db);
    await sql`truncate ${sql.join(tables.map((table) => sql.table(table)))} cascade`.execute(db);
  });
}

async function finishCopy(source: Database.Database, target: Target): Promise<void> {
  const counters = source
    .prepare<[], { name: string; seq: number }>('select name, seq from sqlite_sequence where seq > 0')
    .all();
  // The ids of erased rows are never used again.
  for (const { name, seq } of counters)
    await sql`select setval(pg_get_serial_sequence(${name}, 'id'), ${seq})`.execute(target);
  await sql`analyze`.execute(target);
  await sql`drop table unfinished_transfer`.execute(target);
}

async function copy(
  source: Database.Database,
  target: Target,
  { restart, onProgress }: TransferOptions,
): Promise<number> {
  const tables = tablesToCopy(source);
  const rows = tables.reduce(
    (sum, table) => sum + Number(source.prepare(`select count(*) from "${table}"`).pluck().get()),
    0,
  );
  await beginCopy(target, tables, restart);
  let done = 0;
  for (const table of tables) {
    // Rows go in a fixed order, so their number in the copy says where an earlier try stopped.
    const copied = await countOf(target, table);
    done += copied;
    for (const batch of batchesOf(source, table, copied)) {
      await transact(target, (session) => insertRows(session, table, batch));
      done += batch.length;
      onProgress(done, rows, table);
    }
    let digest = 0n;
    for (const batch of batchesOf(source, table)) digest += digestOfRows(batch);
    if (digest === (await transact(target, (session) => digestOfCopy(session, table)))) continue;
    throw new Problem('conflict', {
      en: `The copy of "${table}" differs from the store, which may have changed since the copy began: run migrate with --restart.`,
      zh: `“${table}”的副本与原数据不一致，原数据可能在迁移开始后发生了变化：请加上 --restart 重新迁移。`,
    });
  }
  await finishCopy(source, target);
  return rows;
}

/** Copies an embedded store into PostgreSQL, and checks every row. Run again, it goes on where it stopped. */
export async function transferStore(options: TransferOptions): Promise<{ rows: number; documents: number }> {
  const source = await openSource(options.data);
  let target: Target | undefined;
  try {
    target = await prepareDatabase(options.database);
    return { rows: await copy(source, target, options), documents: await countOf(target, 'documents') };
  } finally {
    source.close();
    await target?.destroy();
  }
}
