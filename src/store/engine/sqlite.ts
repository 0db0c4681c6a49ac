import { existsSync } from 'node:fs';
import Database from 'better-sqlite3';
import { Kysely, type SqliteDatabase, SqliteDialect } from 'kysely';
import type { Tables } from '../schema/tables.ts';
import { inspect } from './sqlite-file.ts';

/** Preparing a statement costs more than running it. Batches vary in length, so the cache needs a bound. */
const MAX_CACHED_STATEMENTS = 500;

/** Another process may hold the write lock for one operation, and none comes near this. */
const BUSY_TIMEOUT_MS = 60_000;

const WAL_BYTES = 64 * 1024 * 1024;

function withStatementCache(connection: Database.Database): SqliteDatabase {
  const statements = new Map<string, Database.Statement>();
  return {
    close: () => connection.close(),
    get inTransaction() {
      return connection.inTransaction;
    },
    prepare(sql) {
      // A deferred transaction that reads first fails at once if another process wrote meanwhile; this one waits.
      const statement = statements.get(sql) ?? connection.prepare(sql === 'begin' ? 'begin immediate' : sql);
      statements.delete(sql);
      statements.set(sql, statement);
      if (statements.size > MAX_CACHED_STATEMENTS) statements.delete(statements.keys().next().value as string);
      return statement;
    },
  };
}

export function connectSqlite(file: string): Kysely<Tables> {
  // The settings below write to the file, so a newer store must be refused before them.
  if (existsSync(file)) inspect(file, () => {});
  const connection = new Database(file, { timeout: BUSY_TIMEOUT_MS });
  // Larger pages suit archived bodies; the setting only takes effect on a new file.
  connection.pragma('page_size = 8192');
  connection.pragma('journal_mode = wal');
  connection.pragma('synchronous = normal');
  connection.pragma('foreign_keys = on');
  connection.pragma(`journal_size_limit = ${WAL_BYTES}`);
  // Rarer checkpoints write a much-changed index page to the main file once instead of many times.
  connection.pragma('wal_autocheckpoint = 4000');
  return new Kysely<Tables>({ dialect: new SqliteDialect({ database: withStatementCache(connection) }) });
}
