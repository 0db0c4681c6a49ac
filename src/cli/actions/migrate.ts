import { asIs } from '../../domain/problem.ts';
import type { Settings } from '../../domain/settings.ts';
import { transferStore } from '../../store/transfer/transfer.ts';
import { say, showProgress, WrongCall } from '../terminal.ts';

export async function migrate(restart: boolean, { data, database }: Settings): Promise<void> {
  if (!database) {
    throw new WrongCall({
      en: 'Name the PostgreSQL to copy into with --database.',
      zh: '请用 --database 指定要迁入的 PostgreSQL。',
    });
  }
  const { rows, documents } = await transferStore({
    data,
    database,
    restart,
    onProgress: (done, total, table) => showProgress(done, total, asIs(table)),
  });
  say({
    en: `Copied and verified ${rows} rows, with ${documents} documents. The embedded store is unchanged.`,
    zh: `已复制并校验 ${rows} 行数据，共 ${documents} 篇文章。内置数据库未作改动。`,
  });
}
