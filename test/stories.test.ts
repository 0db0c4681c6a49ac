import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DEFAULTS } from '../src/domain/settings.ts';
import type { Role } from '../src/domain/task.ts';
import { startPipeline } from '../src/pipeline/pipeline.ts';
import { startApi } from './support/api.ts';
import { freshCaifeng } from './support/caifeng.ts';
import { jsonLines } from './support/cli.ts';
import { addDocuments } from './support/documents.ts';
import { report } from './support/events.ts';
import { tempFolder } from './support/folder.ts';

test('a frozen import gives the same results at any thread count, and the same as `analyze`', async () => {
  const rows = Array.from({ length: 300 }, (_, at) => {
    const { title, text, published } = report((at * 7) % 40, at % 11 ? at : (at + 40) % 280);
    return { id: at, url: `https://news.test/${at}`, title, text, published };
  });
  const file = join(tempFolder(), 'rows.jsonl');
  writeFileSync(file, rows.map((row) => JSON.stringify(row)).join('\n'));
  const [one, three] = await Promise.all(
    ['1', '3'].map(async (threads) => {
      const caifeng = freshCaifeng({ CAIFENG_THREADS: threads });
      await caifeng.run('freeze');
      expect((await caifeng.run('import', file)).code).toBe(0);
      const documents = (await caifeng.documents()).map(({ fetchedAt, analyzedAt, ...rest }) => rest);
      return { caifeng, documents };
    }),
  );
  const { caifeng, documents } = one!;
  expect(three?.documents).toEqual(documents);
  expect(documents.some(({ reprintOf }) => reprintOf)).toBe(true);
  const labels = jsonLines((await caifeng.run('analyze', 'stories', file)).stdout);
  expect(labels).toEqual(documents.map(({ story }, id) => ({ id, label: story })));

  expect(jsonLines((await caifeng.run('stories', '--json', '--limit', '100')).stdout)).toHaveLength(40);
  expect((await caifeng.run('story', '1')).stdout).toContain('Summary');
});

test('a worker scores for the assigner, and takes over when that stops', async () => {
  const { store, as } = await startApi();
  const errors: unknown[] = [];
  const settings = { ...DEFAULTS, data: '', allowNetwork: [], timezone: 'UTC', threads: 1 };
  const start = (roles: Role[]) =>
    startPipeline({ store, settings, roles, scheduled: false, warn: (error) => errors.push(error) });
  const assigner = await start(['cluster']);
  const worker = await start(['classify', 'cluster']);
  onTestFinished(() => worker.stop());
  const feed = async (outlet: number) => {
    const ids = await addDocuments(store, [report(1, outlet), report(2, outlet)]);
    await worker.drained(new AbortController().signal);
    return (await store.documents.load(ids)).map(({ story }) => story);
  };
  expect([await feed(1), await feed(2)]).toEqual([
    [1, 2],
    [1, 2],
  ]);
  await assigner.stop();
  expect(await feed(3)).toEqual([1, 2]);

  const analyst = await as('analyst');
  const params = { id: 1 };
  await analyst.call('POST /stories/{id}/merge', { params, body: { stories: [2] } });
  expect(await feed(4)).toEqual([1, 1]);
  expect(await analyst.call('PUT /documents/{id}/story', { params, body: { story: null } })).toEqual({ story: 3 });
  expect(await analyst.call('GET /stories/{id}', { params: { id: 2 } })).toMatchObject({ id: 1, documents: 7 });
  expect(await analyst.call('GET /stories', { query: { minDocuments: 2 } })).toMatchObject({ total: 1 });
  expect((await analyst.call('GET /stories/briefs', { query: { id: [3] } })).items).toMatchObject([{ lead: 1 }]);
  expect(await analyst.call('GET /documents/{id}/spread', { params })).toMatchObject({ original: 1, total: 1 });
  expect((await analyst.call('GET /documents/{id}/keywords', { params })).items).toHaveLength(10);
  expect(await analyst.refusal('GET /stories/{id}', { params: { id: 99 } })).toMatchObject({ status: 404 });
  expect(errors).toEqual([]);
});
