import type { Command } from 'commander';
import { messageOf, Problem } from '../../domain/problem.ts';
import { settingsOf } from '../options.ts';
import { say, WrongCall } from '../terminal.ts';

/** The data folder. A cluster's store has better tools of its own. */
function folderOf(command: Command): string {
  const { data, database } = settingsOf(command);
  if (!database) return data;
  throw new WrongCall({
    en: 'This store is in PostgreSQL: use `pg_dump --format=custom` while Caifeng runs, and `pg_restore` into an empty database.',
    zh: '该数据存放在 PostgreSQL 中：请用 `pg_dump --format=custom` 备份（无需停止采风），用 `pg_restore` 恢复到空数据库。',
  });
}

function copying<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    if (cause instanceof Problem) throw cause;
    const { en, zh } = messageOf(cause);
    throw new Problem('unavailable', { en: `Cannot copy the store: ${en}.`, zh: `无法复制数据：${zh}。` }, { cause });
  }
}

export function backupCommands(program: Command): void {
  program
    .command('backup')
    .description('copy the whole store to one file, also while Caifeng runs')
    .argument('[file]', 'by default caifeng-TIME.db in this folder')
    .action(async (given: string | undefined, _options, command: Command) => {
      const folder = folderOf(command);
      const file = given ?? `caifeng-${new Date().toISOString().slice(0, 19).replaceAll(':', '')}Z.db`;
      const { backUp } = await import('../../store/backup/backup.ts');
      copying(() => backUp(folder, file));
      say({ en: `Backed up to ${file}.`, zh: `已备份到 ${file}。` });
    });

  program
    .command('restore')
    .description('make a backup the store of the data folder')
    .argument('<file>', 'as `backup` wrote it')
    .option('--replace', 'set aside the store that is there')
    .action(async (file: string, { replace = false }: { replace?: boolean }, command: Command) => {
      const folder = folderOf(command);
      const { restore } = await import('../../store/backup/restore.ts');
      const kept = copying(() => restore(file, folder, replace));
      say({ en: `Restored into ${folder}.`, zh: `已恢复到 ${folder}。` });
      if (kept) say({ en: `The store that was there is kept as ${kept}.`, zh: `原有数据已另存为 ${kept}。` });
    });
}
