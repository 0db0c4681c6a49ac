import { createHash } from 'node:crypto';
import type Database from 'better-sqlite3';
import { sql } from 'kysely';
import { indexText } from '../../query/index-text.ts';
import { storableInPostgres } from '../engine/postgres-text.ts';
import type { Session } from '../engine/session.ts';
import { addToIndex } from '../search/indexing.ts';

export type Row = Record<string, unknown>;

/** Each statement stays small in both parameters and memory. */
const BATCH_ROWS = 500;
const BATCH_BYTES = 8 * 1024 * 1024;

/** Live processes and the format's own history belong to each database. The text index differs, and is built anew. */
const NOT_COPIED = /^(workers|duties|migrations|search_index.*|sqlite_.*)$/;

/** In the order of their creation, which puts every table after those that it refers to. */
export function tablesToCopy(source: Database.Database): string[] {
  const names = source
    .prepare("select name from sqlite_master where type = 'table' order by rowid")
    .pluck()
    .all() as string[];
  return names.filter((name) => !NOT_COPIED.test(name));
}

/** A table's rows in a fixed order, from the `offset`th on. */
export function* batchesOf(source: Database.Database, table: string, offset = 0): Generator<Row[]> {
  const key = source.prepare('select name from pragma_table_info(?) where pk order by pk').pluck().all(table);
  const order = key.map((column) => `"${column}"`).join() || 'rowid';
  let batch: Row[] = [];
  let bytes = 0;
  for (const row of source
    .prepare<[number], Row>(`select * from "${table}" order by ${order} limit -1 offset ?`)
    .iterate(offset)) {
    batch.push(row);
    for (const value of Object.values(row)) bytes += (value as { length?: number } | null)?.length ?? 0;
    if (batch.length < BATCH_ROWS && bytes < BATCH_BYTES) continue;
    yield batch;
    [batch, bytes] = [[], 0];
  }
  if (batch.length) yield batch;
}

export async function insertRows(session: Session, table: string, rows: Row[]): Promise<void> {
  const columns = Object.keys(rows[0] ?? {}).map((column) => sql.id(column));
  const values = rows.map((row) => sql`(${sql.join(Object.values(row))})`);
  await sql`insert into ${sql.table(table)} (${sql.join(columns)}) values ${sql.join(values)}`.execute(session.db);
  if (table !== 'contents') return;
  const contents = rows as { id: number; title: string | null; text: string }[];
  await addToIndex(
    session,
    contents.map(({ id, title, text }) => ({ id, ...indexText(title ?? '', text) })),
  );
}

/** A sum of the rows' hashes, so that their order does not matter. */
export function digestOfRows(rows: Row[]): bigint {
  return rows.reduce((sum, row) => {
    const hash = createHash('sha256');
    for (const value of Object.values(row)) {
      hash.update(value instanceof Uint8Array ? value : JSON.stringify(storableInPostgres(value))).update('\0');
    }
    return sum + BigInt(`0x${hash.digest('hex')}`);
  }, 0n);
}

/** The same sum over a table in PostgreSQL. It needs a transaction, for its cursor. */
export async function digestOfCopy({ db }: Session, table: string): Promise<bigint> {
  await sql`declare copied cursor for select * from ${sql.table(table)}`.execute(db);
  for (let sum = 0n; ;) {
    const { rows } = await sql<Row>`fetch 200 from copied`.execute(db);
    if (!rows.length) return sum;
    sum += digestOfRows(rows);
  }
}
