import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, onTestFinished, test } from 'vitest';
import { openStore } from '../src/store/index.ts';
import { freshCaifeng } from './support/caifeng.ts';
import { addCoverage, WEEK } from './support/coverage.ts';
import { tempFolder } from './support/folder.ts';

const REVISIONS = [{ mode: 'legacy' }, { mode: { pin: '2026-07-28' } }] as const;

test.each(REVISIONS)('a client in mode $mode can use every tool, and `report` agrees', async (versionNegotiation) => {
  const caifeng = freshCaifeng({ CAIFENG_TIMEZONE: 'Asia/Shanghai' });
  const store = await openStore(caifeng.settings);
  onTestFinished(() => store.close());
  const { monitor, story, recall, long } = await addCoverage(store);
  const client = new Client({ name: 'test', version: '1' }, { versionNegotiation });
  const args = ['dist/cli/main.js', 'mcp'];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env: caifeng.env }));
  onTestFinished(() => client.close());

  const ask = async (name: string, input: Record<string, unknown> = {}) => {
    const { content, isError = false } = await client.callTool({ name, arguments: input });
    return { text: (content as { text: string }[])[0]!.text, isError };
  };
  const json = async (name: string, input?: Record<string, unknown>) => JSON.parse((await ask(name, input)).text);

  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual(['search', 'document', 'stories', 'trends', 'report', 'monitors']);
  expect(tools.every(({ annotations }) => annotations?.readOnlyHint)).toBe(true);
  expect((await json('monitors')).monitors).toMatchObject([{ id: monitor, name: 'Lanlu', rivals: ['Tuoxi'] }]);

  const search = { query: 'brake defect', order: 'oldest', limit: 2 };
  const first = await json('search', search);
  expect(first).toMatchObject({ total: 3, documents: [{ id: recall, url: 'https://wire0.test/a', reprints: 2 }, {}] });
  expect((await json('search', { ...search, cursor: first.cursor })).documents).toHaveLength(1);

  const start = await json('document', { id: long });
  const rest = await json('document', { id: long, offset: start.nextOffset });
  expect(start.text + rest.text).toBe((await store.documents.get(long)).text);
  expect(start.text.length).toBeLessThanOrEqual(8000);

  expect((await json('stories', { query: 'brake' })).stories).toMatchObject([{ id: story, documents: 3 }]);
  expect((await json('stories', { id: story })).earliest.id).toBe(recall);

  const week = { monitor, from: WEEK.from, to: '2024-03-11' };
  const { total } = await json('search', week);
  expect(await json('trends', week)).toMatchObject({ total: { all: total }, notInSeries: 1 });
  const sentence = `This period has ${total} documents`;
  expect((await ask('report', { monitor, ...WEEK })).text).toContain(sentence);

  const mistakes: [string, Record<string, unknown>, RegExp][] = [
    ['search', { query: '"never closed' }, /never closed/],
    ['search', { limit: 5000 }, /limit/],
    ['search', { sites: ['a.test'] }, /sites/],
    ['document', { id: 99_999 }, /no such document/],
    ['stories', { monitor: 99 }, /no such monitor/],
    ['report', {}, /one monitor or one story/],
  ];
  for (const [name, input, message] of mistakes)
    expect(await ask(name, input)).toEqual({ isError: true, text: expect.stringMatching(message) });

  const out = join(tempFolder(), 'week.MD');
  expect((await caifeng.run('report', 'lanlu', '--from', '2024/3/4', '--until', WEEK.until, '--out', out)).code).toBe(
    0,
  );
  expect(readFileSync(out, 'utf8')).toContain(`This period has [${total} documents](<http://127.0.0.1:8710/documents?`);
  expect(await caifeng.run('report', 'lanlu', '--out', 'week.pdf')).toMatchObject({ code: 2, stdout: '' });
});
