import { expect, test } from 'vitest';
import { startApi } from '../../../test/support/api.ts';

// Nothing here is fetched: these tests run no crawler.
const url = 'https://news.example/world';

test('a source is added once, collected, edited, paused and deleted', async () => {
  const admin = await (await startApi()).as('admin');
  const { items } = await admin.call('POST /sources', {
    body: { sources: [{ url, group: '央媒' }, { url: ' news.example/world' }] },
  });
  const params = { id: items[0]!.id };
  expect(items).toEqual([
    { ...params, added: true },
    { ...params, added: false },
  ]);

  expect((await admin.call('POST /sources/{id}/collect', { params })).lastRun).toMatchObject({ sourceId: params.id });
  await admin.call('PATCH /sources/{id}', {
    params,
    body: { name: 'World', group: null, paused: true, options: { encoding: 'GBK' } },
  });
  const source = await admin.call('GET /sources/{id}', { params });
  expect(source).toMatchObject({
    url,
    name: 'World',
    paused: true,
    options: { encoding: 'GBK' },
    runs: [{ finishedAt: expect.any(Number) }],
  });
  expect(source.group).toBeUndefined();

  await admin.call('DELETE /sources/{id}', { params });
  for (const endpoint of ['GET /sources/{id}', 'DELETE /sources/{id}', 'POST /sources/{id}/collect']) {
    expect(await admin.refusal(endpoint, { params })).toMatchObject({ status: 404, kind: 'not-found' });
  }
});

test('pages join up to the whole list, and only an admin sees the keys in addresses', async () => {
  const api = await startApi();
  const [admin, viewer] = [await api.as('admin'), await api.as('viewer')];
  await admin.call('POST /sources', {
    body: { sources: [1, 2, 3, 4].map((n) => ({ url: `${url}/${n}?key=private` })) },
  });
  const first = await viewer.call('GET /sources', { query: { limit: 2 } });
  const second = await viewer.call('GET /sources', { query: { limit: 2, cursor: first.cursor } });
  expect([...first.items, ...second.items].map((source) => source.url)).toEqual([1, 2, 3, 4].map((n) => `${url}/${n}`));
  expect(second.cursor).toBeUndefined();
  expect((await admin.call('GET /sources')).items[0]?.url).toContain('key=private');
});

test('a key in the path of a private feed is hidden from viewers too', async () => {
  const api = await startApi();
  const [admin, viewer] = [await api.as('admin'), await api.as('viewer')];
  const paths = ['private/0b5e7c1a-42aa-4c1e-9f00-5d1c2b3a4e6f.rss', 'kQzWmxRtYbNpLs/feed', 'international/2024/rss'];
  const sources = paths.map((path) => ({ url: `https://lin:pw@news.example/${path}` }));
  await admin.call('POST /sources', { body: { sources } });
  expect((await viewer.call('GET /sources')).items.map((source) => source.url)).toEqual(
    ['private/***', '***/feed', paths[2]].map((path) => `https://news.example/${path}`),
  );
});

test('a mistake names its field in both languages, and adds nothing', async () => {
  const admin = await (await startApi()).as('admin');
  const add = (source: object) => admin.refusal('POST /sources', { body: { sources: [{ url }, source] } });
  expect(await add({})).toEqual({
    status: 400,
    kind: 'invalid',
    message: { en: 'The field "sources.1.url" is required.', zh: '字段“sources.1.url”为必填项。' },
    details: { field: 'sources.1.url' },
  });
  const mistakes = [
    [add({ url: 'not an address' }), 'is not a web address'],
    [add({ url, tier: 1.5 }), '"sources.1.tier" must be a whole number'],
    [add({ url, name: ' ' }), '"sources.1.name" must not be empty'],
    [add({ url, options: { maxpages: 3 } }), '"sources.1.options.maxpages" is not known here'],
    [add({ url, options: { timezone: 'Mars' } }), 'must be a time zone'],
    [add({ url, options: { rules: { article: { title: { pattern: '(' } } } } }), 'The rule article.title'],
    [admin.refusal('GET /sources', { query: { limit: 0 } }), '"limit" must be at least 1'],
    [admin.refusal('GET /sources', { query: { limit: 'ten' } }), '"limit" must be a number'],
    [admin.refusal('GET /sources', { query: { limti: 1 } }), '"limti" is not known here'],
    [admin.refusal('GET /sources', { query: { cursor: 'x' } }), 'The cursor'],
    [admin.refusal('GET /sources/{id}', { params: { id: '1'.repeat(30) } }), '"id" must be at most'],
  ] as const;
  for (const [refusal, words] of mistakes) {
    expect(await refusal).toMatchObject({
      status: 400,
      message: { en: expect.stringContaining(words), zh: expect.stringMatching(/\p{sc=Han}/u) },
    });
  }
  expect((await admin.call('GET /sources', { query: { cursor: '' } })).items).toEqual([]);
});
