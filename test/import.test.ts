import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import type { Upload } from '../src/domain/import.ts';
import { DEFAULTS } from '../src/domain/settings.ts';
import { startPipeline } from '../src/pipeline/pipeline.ts';
import { openStore, type Store } from '../src/store/index.ts';
import { startApi } from './support/api.ts';
import { freshCaifeng } from './support/caifeng.ts';
import { jsonLines } from './support/cli.ts';
import { tempFolder } from './support/folder.ts';
import { describeStores } from './support/store.ts';
import { httpResponse, warcRecord } from './support/warc.ts';

function file(name: string, content: string | Buffer) {
  const path = join(tempFolder(), name);
  writeFileSync(path, content);
  return path;
}

function article(title: string) {
  const paragraph = `<p>${title}, the council said on Tuesday, after a long debate about the harbour and its ferries.</p>`;
  return `<!doctype html><title>${title}</title><article><h1>${title}</h1>${paragraph.repeat(6)}</article>`;
}

const CSV =
  '编号,标题,正文,发布时间,地区\nA1,=新品发布,"今天发布。\n明天开售。",2024/3/5 14:30,华北\nA2,,,,\nA3,只有标题,,,\n';
const WARC = Buffer.concat(
  [
    warcRecord(
      'response',
      'http://a.example/1',
      httpResponse(article('The fare rises after all')),
      '2024-03-06T00:00:00Z',
    ),
    warcRecord('response', 'http://a.example/1', httpResponse(article('The fare stays as it is'))),
    warcRecord('request', 'http://a.example/1', 'GET /1 HTTP/1.1\r\n\r\n'),
  ].map((record) => gzipSync(record)),
);

test('imports every kind of file once, and reads back each format that it exports', async () => {
  const caifeng = freshCaifeng();
  const files = [
    file('rows.csv', CSV),
    file('crawl.warc.gz', WARC),
    file('a.html', article('A new pier opens')),
    file('a.html', article('The old pier closes')),
    file('list.txt', '# mine\nhttps://a.example/feed\nb.example\nnot one\n'),
  ];
  const first = await caifeng.run('import', ...files);
  expect(first.code).toBe(0);
  expect(first.stderr).toContain('rows.csv, row 3: rejected. It has neither');
  expect(jsonLines(first.stdout)).toMatchObject([
    { stored: 2, rejected: 1 },
    { stored: 1, merged: 1, skipped: 1, pages: 2 },
    { stored: 1 },
    { stored: 1 },
    { kind: 'sources', stored: 2, rejected: 1 },
  ]);
  const documents = await caifeng.documents();
  expect(documents[0]).toMatchObject({
    externalId: 'A1',
    extra: { 地区: '华北' },
    published: '2024-03-05T14:30:00+08:00',
  });
  expect(documents.find(({ url }) => url)).toMatchObject({ title: 'The fare rises after all' });
  expect(documents.filter(({ analyzedAt }) => analyzedAt)).toHaveLength(5);

  const exports = ['csv', 'xlsx', 'jsonl'].map((ending) => file(`out.${ending}`, ''));
  for (const path of exports) await caifeng.run('export', '--out', path);
  const again = await caifeng.run('import', 'missing.csv', ...files, ...exports);
  expect(again).toMatchObject({ code: 1, stderr: expect.stringContaining('missing.csv: There is no such file.') });
  expect(jsonLines(again.stdout).map(({ stored }) => stored)).toEqual(Array(9).fill(0));

  const other = freshCaifeng();
  const moved = await other.run('import', ...exports);
  expect(jsonLines(moved.stdout).map(({ stored }) => stored)).toEqual([5, 0, 0]);
  const kept = documents.map(({ analyzedAt, keywords, story, reprintOf, ...rest }) => rest);
  expect(await other.documents()).toMatchObject(kept);
}, 60_000);

test('a killed import that is run again ends with each row once', async () => {
  const caifeng = freshCaifeng();
  const lines = Array.from({ length: 900 }, (_, i) => `${JSON.stringify({ id: i, title: `Notice ${i}` })}\n`);
  const path = file('rows.jsonl', lines.join(''));
  const store = await openStore({ data: caifeng.env.CAIFENG_DATA });
  onTestFinished(() => store.close());
  const killed = caifeng.spawn('import', path);
  await expect.poll(async () => (await store.documents.load([1])).length, { interval: 5, timeout: 20_000 }).toBe(1);
  killed.child.kill('SIGKILL');
  await killed.exited;
  expect((await caifeng.run('import', path)).code).toBe(0);
  const analysed = (await caifeng.documents()).filter(({ analyzedAt }) => analyzedAt);
  expect(analysed.map(({ externalId }) => Number(externalId))).toEqual(lines.map((_, i) => i));
}, 60_000);

function work(store: Store) {
  const settings = { ...DEFAULTS, data: '', allowNetwork: [], timezone: 'UTC' };
  return startPipeline({ store, settings, roles: ['extract', 'job'], scheduled: false, warn: console.error });
}

describeStores('an upload', (open) => {
  test('is imported by a job, and reports on every row', async () => {
    const store = await open();
    const api = await startApi({ store });
    const admin = await api.as('admin');
    onTestFinished((await work(store)).stop);
    async function upload(body: string | Buffer) {
      const response = await fetch(new URL('/api/imports?name=mine', api.url), {
        method: 'POST',
        headers: admin.headers,
        body,
      });
      const params = { id: ((await response.json()) as Upload).id };
      const state = () => admin.call('GET /imports/{id}', { params });
      await expect.poll(async () => (await state()).status, { timeout: 20_000 }).not.toBe('running');
      return { ...(await state()), rows: (await admin.call('GET /imports/{id}/rows', { params })).items };
    }
    const size = Buffer.byteLength(CSV);
    expect(await upload(CSV)).toMatchObject({
      status: 'done',
      done: size,
      total: size,
      stored: 2,
      rows: [{ number: 3, fate: 'rejected' }],
    });
    expect(await upload(WARC)).toMatchObject({ status: 'done', kind: 'warc', stored: 1, merged: 1, skipped: 1 });
    const failed = await upload('title,date\na,\nb,03/05/2024');
    expect(failed).toMatchObject({ status: 'failed', stored: 1, error: { en: expect.stringContaining('Row 3') } });
    expect(await store.uploads.part(failed.id, 0)).toBeUndefined();
    await upload('<opml><outline text="甲" xmlUrl="https://a.example/feed"/></opml>');
    expect(await (await admin.send('GET /sources/export')).text()).toContain('text="甲"');
    expect(await (await admin.send('GET /documents/export', { query: { format: 'csv' } })).text()).toContain(
      `"'=新品发布"`,
    );
  }, 60_000);

  test('goes on in another process from where the first one stopped', async () => {
    const store = await open();
    const importId = await store.imports.begin('rows.csv');
    const bytes = Buffer.from(['title', ...Array.from({ length: 1500 }, (_, i) => `Notice ${i}`)].join('\n'));
    await store.uploads.addPart(importId, 0, bytes);
    await store.uploads.start({ importId, options: {} }, bytes.length);
    const state = () => store.uploads.get(importId);
    const first = await work(store);
    await new Promise((resolve) => store.subscribe((event) => event.type === 'documents' && resolve(event)));
    await first.stop();
    expect((await state()).stored).toBeLessThan(1500);
    onTestFinished((await work(store)).stop);
    await expect.poll(state, { timeout: 20_000 }).toMatchObject({ status: 'done', stored: 1500, merged: 0 });
  }, 60_000);
});
