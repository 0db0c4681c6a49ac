import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { Problem } from '../../domain/problem.ts';
import { STORE_FILE } from '../engine/embedded.ts';
import { formatOf, inspect } from '../engine/sqlite-file.ts';
import { snapshot } from './backup.ts';

function isDamage(error: unknown): boolean {
  return error instanceof Database.SqliteError && /^SQLITE_(NOTADB|CORRUPT)/.test(error.code);
}

/** What `use` says of a file, or false if the file is damaged. */
function ask(file: string, use: (db: Database.Database) => boolean): boolean {
  try {
    return inspect(file, use);
  } catch (error) {
    if (isDamage(error)) return false;
    throw error;
  }
}

/** Every connection to a store holds a shared lock on it, so the exclusive one can be had only if there is none. */
function refuseIfOpen(file: string): void {
  // A damaged store is what a backup is for, and a newer one is refused here.
  if (!ask(file, () => true)) return;
  const db = new Database(file, { timeout: 0 });
  try {
    db.exec('pragma locking_mode = exclusive; begin exclusive; commit');
  } catch (cause) {
    if (!(cause as { code?: string }).code?.startsWith('SQLITE_BUSY')) throw cause;
    throw new Problem('conflict', {
      en: 'Caifeng is running on this store: stop it first, or restore into another folder with --data.',
      zh: '采风正在使用该数据目录：请先停止，或用 --data 恢复到其他目录。',
    });
  } finally {
    db.close();
  }
}

/** Returns where the store that it replaced is kept, if there was one. */
export function restore(backup: string, folder: string, replace: boolean): string | undefined {
  if (!existsSync(backup))
    throw new Problem('not-found', { en: `There is no file ${backup}.`, zh: `文件 ${backup} 不存在。` });
  if (!ask(backup, (db) => formatOf(db) > 0 && db.pragma('quick_check(1)', { simple: true }) === 'ok')) {
    throw new Problem('unreadable', {
      en: `${backup} is not a backup of Caifeng, or it is damaged.`,
      zh: `${backup} 不是采风的备份，或已损坏。`,
    });
  }
  const file = join(folder, STORE_FILE);
  const mayReplace = (): boolean => {
    if (!existsSync(file)) return false;
    refuseIfOpen(file);
    if (replace) return true;
    throw new Problem('conflict', {
      en: `${folder} holds a store already: add --replace to set it aside, or name another folder with --data.`,
      zh: `${folder} 中已有数据：加上 --replace 可将其另存后替换，或用 --data 指定其他目录。`,
    });
  };
  mayReplace();
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  let kept: string | undefined;
  snapshot(backup, file, () => {
    // The copy took time, in which Caifeng may have been started.
    if (mayReplace()) kept = join(folder, `replaced-${new Date().toISOString().replace(/\D/g, '')}.db`);
    for (const ending of ['', '-wal']) if (kept && existsSync(file + ending)) renameSync(file + ending, kept + ending);
    // A log that was left behind would be played into the restored store.
    for (const ending of ['-wal', '-shm']) rmSync(file + ending, { force: true });
  });
  return kept;
}
