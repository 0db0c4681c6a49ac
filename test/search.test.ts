import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openStore } from '../src/store/index.ts';
import { jsonLines, runCli, spawnCli } from './support/cli.ts';
import { addDocuments, type Draft } from './support/documents.ts';
import { tempFolder } from './support/folder.ts';

async function dataWith(drafts: Draft[]) {
  const data = tempFolder();
  const store = await openStore({ data });
  await addDocuments(store, drafts);
  await store.close();
  return ['--data', data, '--timezone', 'Asia/Shanghai'];
}

test('search prints results, rows or a count, and takes -word as part of the query', async () => {
  const car = {
    url: 'https://a.cn/1',
    title: '小米發佈\x1b[2J新車',
    text: '对标\u2028Volvo',
    published: '2024-03-05T02:00:00Z',
  };
  const data = await dataWith([{ ...car, section: '汽车', fetchedAt: 0 }, { text: '小米粥' }]);

  expect((await runCli(['search', '小米', '发布', ...data])).stdout).toBe(
    '小米發佈 [2J新車\n2024-03-05 10:00  https://a.cn/1\n对标 Volvo\n\n',
  );
  const { stdout } = await runCli(['search', '小米', '--mask', '小米粥', '--json', ...data]);
  expect(jsonLines(stdout)).toEqual([{ id: 1, kind: 'article', ...car, fetchedAt: '1970-01-01T00:00:00.000Z' }]);
  expect(stdout).not.toContain('\u2028');
  expect(await runCli(['search', '-Volvo', '--count', ...data])).toEqual({ code: 0, stdout: '1\n', stderr: '' });
});

test('a mistake in the query or an option is a wrong call', async () => {
  const data = ['--data', tempFolder()];
  expect(await runCli(['search', '小米 (汽车', ...data])).toEqual({
    code: 2,
    stdout: '',
    stderr: 'At character 4 of the query, this bracket is never closed.\n  小米 (汽车\n       ^\n',
  });
  expect(await runCli(['search', 'a', '--cuont', ...data])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('unknown option'),
  });
  expect(await runCli(['export', '--format', 'pdf', ...data])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('no format named pdf'),
  });
});

test('export writes every match once, replaces a file whole, and is quiet when its reader leaves', async () => {
  const data = await dataWith(
    Array.from({ length: 1200 }, (_, n) => ({ text: `${n % 2 ? 'odd' : 'even'} ${'文'.repeat(300)}` })),
  );
  const folder = tempFolder();
  const out = join(folder, 'odd.jsonl');
  writeFileSync(out, 'earlier');

  expect(await runCli(['export', '--query', '-even', '--format', 'jsonl', '--out', out, ...data])).toMatchObject({
    code: 0,
  });
  expect(jsonLines(readFileSync(out, 'utf8')).map(({ id }) => id)).toEqual(
    Array.from({ length: 600 }, (_, n) => 2 * n + 2),
  );
  expect(readdirSync(folder)).toEqual(['odd.jsonl']);

  const nowhere = join(folder, 'missing', 'a.jsonl');
  expect(await runCli(['export', '--out', nowhere, ...data])).toMatchObject({
    code: 1,
    stderr: `Cannot write ${nowhere}: no such file or directory.\n`,
  });

  const { child, exited } = spawnCli(['export', ...data]);
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect(await exited).toMatchObject({ code: 0, stderr: '' });
});
