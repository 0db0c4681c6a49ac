import { sql, type Updateable } from 'kysely';
import type { Tables } from '../schema/tables.ts';
import { storableInPostgres } from './postgres-text.ts';
import type { Session } from './session.ts';

/** Keeps a statement of up to 60 columns under SQLite's 32,766 parameters. */
const ROWS_PER_STATEMENT = 500;

/** Runs a statement over a list of any length, and joins what it returns. */
export async function inChunks<Item, Row>(
  items: readonly Item[],
  run: (chunk: Item[]) => Promise<Row[]>,
): Promise<Row[]> {
  const results: Row[][] = [];
  for (let i = 0; i < items.length; i += ROWS_PER_STATEMENT) {
    results.push(await run(items.slice(i, i + ROWS_PER_STATEMENT)));
  }
  return results.flat();
}

/** Gives each row its own values. Every row names the same columns, and none of them holds bytes. */
export async function updateMany<Table extends keyof Tables>(
  { db, dialect }: Session,
  table: Table,
  key: keyof Tables[Table] & string,
  rows: Updateable<Tables[Table]>[],
): Promise<void> {
  if (!rows[0]) return;
  const columns = Object.keys(rows[0]).filter((column) => column !== key);
  if (dialect === 'postgres') {
    const set = sql.raw(columns.map((column) => `"${column}" = given."${column}"`).join());
    await sql`update ${sql.table(table)} set ${set}
      from json_populate_recordset(null::${sql.table(table)}, ${JSON.stringify(rows, (_, value) => storableInPostgres(value))}) as given
      where ${sql.id(table, key)} = ${sql.id('given', key)}`.execute(db);
    return;
  }
  const set = columns.map((column, at) => `"${column}" = given.value ->> ${at + 1}`).join();
  const given = (rows as Record<string, unknown>[]).map((row) => [row[key], ...columns.map((column) => row[column])]);
  await sql`update ${sql.table(table)} set ${sql.raw(set)} from jsonb_each(${JSON.stringify(given)}) as given
    where ${sql.id(table, key)} = given.value ->> 0`.execute(db);
}
