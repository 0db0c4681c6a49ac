import { expect, test } from 'vitest';
import { startApi } from '../../../test/support/api.ts';
import { jsonLines } from '../../../test/support/cli.ts';
import { addDocuments } from '../../../test/support/documents.ts';
import { describeStores } from '../../../test/support/store.ts';
import { MAX_QUERY_CHARACTERS } from '../../query/limits.ts';

const DOCUMENTS = [
  { site: 'a.example', title: '星河汽车召回', text: '部分车辆将被召回。', published: '2024-03-04T23:30:00+08:00' },
  { site: 'a.example', title: '后续', text: '召回范围扩大。', published: '2024-03-05T00:30:00+08:00' },
  { site: 'b.example', title: '評論', text: '談談這次召回。', published: '2024-03-06' },
  { site: 'b.example', title: 'Weather', text: 'Rain is due.', published: '2024-03-06' },
];

test("a search's list, count, facets, tally and export agree", async () => {
  const api = await startApi();
  const viewer = await api.as('viewer', 'token');
  const ids = await addDocuments(api.store, DOCUMENTS);
  const query = { query: '召回', site: ['a.example', 'b.example'], from: '2024-03-05', reprints: false };

  const first = await viewer.call('GET /documents', { query: { ...query, limit: 1 } });
  const second = await viewer.call('GET /documents', { query: { ...query, cursor: first.cursor } });
  expect([...first.items, ...second.items].map((hit) => hit.document.id)).toEqual([ids[2], ids[1]]);
  expect(await viewer.call('GET /documents/count', { query })).toEqual({ count: 2 });
  expect(await viewer.call('GET /documents/facets', { query: { ...query, facet: ['kind'] } })).toEqual({
    kind: [{ value: 'article', count: 2 }],
  });
  const { rows } = await viewer.call('GET /documents/tally', { query: { ...query, by: ['day'] } });
  expect(rows).toEqual([
    { values: ['2024-03-05'], count: 1 },
    { values: ['2024-03-06'], count: 1 },
  ]);
  const file = await viewer.send('GET /documents/export', { query });
  expect(jsonLines(await file.text()).map((row) => row.title)).toEqual(['后续', '評論']);

  const to = Date.parse(DOCUMENTS[1]!.published);
  expect(await viewer.call('GET /documents/count', { query: { to } })).toEqual({ count: 1 });
  expect(await (await viewer.send('GET /documents/export', { query: { query: 'nothing' } })).text()).toBe('');
});

test('a mistake in a search is refused with its place or field', async () => {
  const viewer = await (await startApi()).as('viewer');
  for (const endpoint of ['GET /documents', 'GET /documents/export']) {
    const refusal = await viewer.refusal(endpoint, { query: { query: 'rain kind:video' } });
    expect(refusal).toMatchObject({ status: 400, details: { start: expect.any(Number) } });
  }
  const tooLong = await viewer.refusal('GET /documents', { query: { query: '长'.repeat(MAX_QUERY_CHARACTERS + 1) } });
  expect(tooLong.message.en).toContain(String(MAX_QUERY_CHARACTERS));
  for (const [field, value] of [
    ['from', '2024-02-30'],
    ['order', 'best'],
    ['reprints', 'perhaps'],
  ] as const) {
    expect(await viewer.refusal('GET /documents', { query: { [field]: value } })).toMatchObject({ details: { field } });
  }
  expect(await viewer.refusal('GET /documents/{id}', { params: { id: 1 } })).toMatchObject({ status: 404 });
});

describeStores('reading', (open) => {
  test('a post comes with its matches, and its thread in the order it was written', async () => {
    const api = await startApi({ store: await open() });
    const viewer = await api.as('viewer');
    const post = (text: string, minute: number, thread = 'https://forum.example/1') =>
      ({ kind: 'post', text, thread, published: `2024-03-05T10:0${minute}:00+08:00` }) as const;
    const [id] = await addDocuments(api.store, [
      post('third', 2),
      post('first', 1),
      post('second recall', 1),
      post('other', 1, 'https://forum.example/2'),
    ]);

    const params = { id: id! };
    const first = await viewer.call('GET /documents/{id}', { params, query: { query: 'recall', limit: 2 } });
    expect(first.document.text).toBe('third');
    expect(first.thread?.items).toMatchObject([
      { document: { text: 'first' }, highlights: { text: [] } },
      { document: { text: 'second recall' }, highlights: { text: [{ start: 7, end: 13 }] } },
    ]);
    const rest = await viewer.call('GET /documents/{id}', { params, query: { cursor: first.thread?.cursor } });
    expect(rest.thread).toEqual({ items: [{ document: first.document, highlights: { title: [], text: [] } }] });
  });
});
