import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { prepareDocument } from '../src/crawl/prepare.ts';
import { openStore } from '../src/store/index.ts';
import { freshCaifeng } from './support/caifeng.ts';
import { tempFolder } from './support/folder.ts';

function contentOf(file: string) {
  const db = new Database(file);
  const tables = db
    .prepare("select name from sqlite_master where type = 'table' and sql not like '%virtual%' order by 1")
    .pluck()
    .all();
  const content = tables.map((name) => [name, db.prepare(`select * from "${name}"`).all()]);
  db.close();
  return content;
}

function filesOf(folder: string) {
  return readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'base64')]);
}

test('a running store is backed up whole, and is never replaced by surprise', async () => {
  const { run, env } = freshCaifeng();
  const [backup, elsewhere] = [join(tempFolder(), 'backup.db'), tempFolder()];
  const store = await openStore({ data: env.CAIFENG_DATA });
  await store.documents.save([
    { document: prepareDocument('a', { kind: 'article', text: '港口渡轮' }, 'UTC'), fetchedAt: 1 },
  ]);
  expect((await run('backup', backup)).code).toBe(0);
  expect((await run('backup', backup)).stderr).toContain('exists');
  expect((await run('restore', backup, '--replace')).stderr).toContain('is running');
  expect((await run('restore', backup, '--data', elsewhere)).code).toBe(0);
  await store.close();
  expect(contentOf(join(elsewhere, 'caifeng.db'))).toEqual(contentOf(join(env.CAIFENG_DATA, 'caifeng.db')));
  expect(await run('restore', backup)).toMatchObject({ code: 1, stderr: expect.stringContaining('--replace') });

  writeFileSync(join(env.CAIFENG_DATA, 'caifeng.db'), 'damaged'.repeat(100));
  expect(
    (await run('restore', join(env.CAIFENG_DATA, 'caifeng.db'), '--data', elsewhere, '--replace')).stderr,
  ).toContain('damaged');
  expect((await run('restore', backup, '--replace')).stderr).toContain('is kept as');
  expect((await run('search', '渡轮', '--count')).stdout).toBe('1\n');
}, 60_000);

test.each(['wal', 'delete'])('a newer store in journal mode %s is refused, and not a byte changes', async (mode) => {
  const { run, env } = freshCaifeng();
  const file = join(env.CAIFENG_DATA, 'caifeng.db');
  new Database(file).exec(`pragma journal_mode = ${mode}; create table migrations as select 99 as format`).close();
  const before = filesOf(env.CAIFENG_DATA);
  for (const args of [['export'], ['restore', file, '--data', tempFolder()]])
    expect(await run(...args)).toMatchObject({ code: 1, stderr: expect.stringContaining('newer Caifeng') });
  expect(filesOf(env.CAIFENG_DATA)).toEqual(before);
});
