import { existsSync } from 'node:fs';
import Database from 'better-sqlite3';
import { checkFormat } from '../schema/migrate.ts';

/** Zero for a file that is no store yet. */
export function formatOf(db: Database.Database): number {
  if (!db.prepare("select 1 from sqlite_master where name = 'migrations'").get()) return 0;
  return Number(db.prepare('select max(format) from migrations').pluck().get());
}

/** Reads a store's file without changing a byte of it. One from a newer version is refused. */
export function inspect<Result>(file: string, use: (db: Database.Database) => Result): Result {
  // On closing, a writer would fold a log into the file, and a reader would leave a new, empty log behind.
  const db = new Database(file, { fileMustExist: true, readonly: existsSync(`${file}-wal`), timeout: 60_000 });
  try {
    checkFormat(formatOf(db));
    return use(db);
  } finally {
    db.close();
  }
}
