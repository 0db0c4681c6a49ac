import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { jsonLines, runCli } from './support/cli.ts';
import { tempFolder } from './support/folder.ts';

const ROWS = [
  { id: 'both', title: '星河汽車銷量大漲，藍鯨汽車因缺陷被罰' },
  { id: 'alias', title: 'Xinghe recalls 9,000 cars' },
  { id: 'absent', text: '蓝鲸的售后太差了' },
];

function rowsFile() {
  const file = join(tempFolder(), 'rows.jsonl');
  writeFileSync(file, ROWS.map((row) => JSON.stringify(row)).join('\n'));
  return file;
}

test('analyze sentiment --toward judges one party, under any of its names', async () => {
  const { stdout } = await runCli(['analyze', 'sentiment', rowsFile(), '--toward', '星河', '--toward', 'xinghe']);
  expect(jsonLines(stdout)).toMatchObject([
    { id: 'both', label: 'positive', mentions: 1, sentences: [ROWS[0]!.title] },
    { id: 'alias', label: 'negative', mentions: 1 },
    { id: 'absent', label: 'neutral', mentions: 0, sentences: [] },
  ]);
});

test.each([
  ['sentiment', '--toward', ' '],
  ['sentiment', '--toward', '星河', '--among', 'negative,positive'],
  ['category', '--toward', '星河'],
  ['stories', '--among', 'sports'],
])('analyze %s %s %s is refused where it has no meaning', async (task, ...flags) => {
  const { code, stdout, stderr } = await runCli(['analyze', task, rowsFile(), ...flags]);
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
  expect(stderr).toContain(flags[0]);
});

test('analyze labels a row whose date is unreadable, or whose text was cut within a character', async () => {
  const rows = [{ text: 'A fine day for the whole town. '.repeat(9), published: 'soon' }, { text: '售后太差了\ufffd' }];
  const file = join(tempFolder(), 'rows.jsonl');
  writeFileSync(file, rows.map((row) => JSON.stringify(row)).join('\n'));
  expect(jsonLines((await runCli(['analyze', 'sentiment', file])).stdout)).toMatchObject([
    { id: 1 },
    { id: 2, label: 'negative' },
  ]);
});

test.each(['sentiment', 'stories'])('analyze %s answers every row, in order', async (task) => {
  const file = join(tempFolder(), 'rows.jsonl');
  writeFileSync(file, '{"id":"a","text":""}\n{"id":"b","text":"A fine day."}\n{"id":\n{"text":"Rain."}\n{}');
  const { code, stdout, stderr } = await runCli(['analyze', task, file]);
  expect(jsonLines(stdout)).toEqual([
    { id: 'a', label: null, error: 'It has neither a title nor a text.' },
    { id: 'b', label: expect.anything() },
    { id: 3, label: null, error: 'It is not valid JSON.' },
    { id: 4, label: expect.anything() },
    { id: 5, label: null, error: 'It has neither a title nor a text.' },
  ]);
  expect([code, stderr]).toEqual([0, expect.stringContaining(`${file}: Row 3`)]);
});
