import { parseAtomFeed } from 'feedsmith';
import { expect, test } from 'vitest';
import { onOneStore } from '../../../test/support/api.ts';
import { openDesk } from '../../../test/support/desk.ts';

const startApi = onOneStore();

async function setUp() {
  const api = await startApi();
  return { api, analyst: await api.as('analyst'), desk: await openDesk(api.store) };
}

test('a preview counts, lists and suggests masks, and a mistake names its field', async () => {
  const { analyst, desk } = await setUp();
  await desk.publish(
    { text: '小米发布新手机。' },
    { text: '早上喝小米粥。' },
    { text: '小米粥养胃。' },
    { text: 'We love the Big Apple in spring.' },
  );
  const preview = (body: { query: string; masks?: string[] }) => analyst.call('POST /monitors/preview', { body });
  expect(await preview({ query: '小米 OR apple' })).toMatchObject({
    count: 4,
    lastWeek: 4,
    masks: [{ mask: '小米粥', documents: 2 }, { mask: 'Big Apple' }],
  });
  expect(await preview({ query: '小米', masks: ['小米粥'] })).toMatchObject({ count: 1, masks: [] });

  const refusal = (body: object) =>
    analyst.refusal('POST /monitors', { body: { name: '小米', query: '小米', ...body } });
  expect(await refusal({ rivals: [{ name: '华为', query: '(华为' }] })).toMatchObject({
    status: 400,
    details: { field: 'rivals.0.query', start: 0 },
  });
  expect((await refusal({ query: '小米 after:7d' })).message.en).toContain('after:7d');
  expect(await refusal({ query: ' ' })).toMatchObject({ status: 400 });
  expect(await refusal({ sourceIds: [999] })).toMatchObject({ status: 404 });
  await analyst.call('POST /monitors', { body: { name: 'Xiaomi', query: '小米' } });
  expect(await refusal({ name: 'ＸIAOMI' })).toMatchObject({ status: 409 });
});

test('a preview keeps to its topic, whose stems are shown as words', async () => {
  const { api, analyst, desk } = await setUp();
  await desk.publish(
    { title: 'Jaguar batteries', text: 'Jaguar batteries and engines are made in Coventry.' },
    { title: 'A jaguar', text: 'The jaguar hunts by the river at night.' },
  );
  const anchor = ['batteri', 'coventri', 'unseen', '电池'].map((term): [string, number] => [term, 0.5]);
  const { id } = await api.store.topics.add({ name: 'Cars', learnt: { anchor, threshold: 0.1, samples: ['One'] } });
  expect(await analyst.call('POST /monitors/preview', { body: { query: 'jaguar', topic: id } })).toMatchObject({
    count: 1,
    items: [{ document: { title: 'Jaguar batteries' } }],
  });
  expect(await analyst.call('GET /topics/{id}/words', { params: { id } })).toEqual({
    words: ['batteries', 'Coventry', '电池'],
  });
  expect(await analyst.call('GET /documents/spellings', { query: { word: ['coventry', 'river'] } })).toEqual({
    words: ['Coventry', 'river'],
  });
});

test('an excluded document leaves the count, the export and the feed, whose token can be revoked', async () => {
  const { api, analyst, desk } = await setUp();
  const { id } = await analyst.call('POST /monitors', { body: { name: 'Acme', query: 'Acme' } });
  const params = { id };
  expect(await analyst.call('GET /monitors/{id}/fill', { params })).toEqual({ filling: true, done: 0 });
  const title = 'Acme <script>x</script> & ]]> co';
  const [kept, dropped] = (await desk.publish(
    { title, url: 'https://a.example/?a=1&b=2' },
    { title: 'Acme again' },
  )) as [number, number];
  await analyst.call('PATCH /monitors/{id}/documents', { params, body: { ids: [dropped], excluded: true } });
  await analyst.call('PATCH /monitors/{id}/documents', {
    params,
    body: { ids: [kept], sentiment: 'negative', note: 'Call them' },
  });
  await analyst.call('PATCH /tags', { body: { ids: [kept], add: ['Legal'] } });
  expect(await analyst.call('GET /documents/{id}/annotations', { params: { id: kept } })).toMatchObject({
    tags: ['legal'],
    monitors: [{ monitorName: 'Acme', annotation: { note: 'Call them', by: analyst.user.name } }],
  });

  const query = { monitor: id };
  expect((await analyst.call('GET /documents/facets', { query })).sentiment).toEqual([{ value: 'negative', count: 1 }]);
  expect(await (await analyst.send('GET /documents/export', { query })).json()).toMatchObject({
    id: kept,
    sentiment: 'negative',
  });
  expect(await analyst.refusal('GET /documents/export', { query: { monitor: 999 } })).toMatchObject({ status: 404 });

  const { url } = await analyst.call('POST /monitors/{id}/feed', { params });
  expect(url).toContain(api.url);
  const { entries } = parseAtomFeed(await (await fetch(url)).text());
  expect(entries).toMatchObject([{ title: { value: title }, links: [{ href: 'https://a.example/?a=1&b=2' }] }]);
  await analyst.call('DELETE /monitors/{id}/feed', { params });
  expect((await fetch(url)).status).toBe(404);
});

test('the inbox is paged, filtered, acknowledged, assigned and noted', async () => {
  const { api, analyst } = await setUp();
  const { id } = await analyst.call('POST /monitors', { body: { name: 'Globex', query: 'Globex' } });
  const alert = { monitorId: id, kind: 'match', level: 1, reason: { en: 'Why', zh: '原因' } } as const;
  await api.store.alerts.raise((['info', 'warning', 'info'] as const).map((severity) => ({ ...alert, severity })));
  const monitor = [id];
  const first = await analyst.call('GET /alerts', { query: { monitor, limit: 2 } });
  const rest = await analyst.call('GET /alerts', { query: { monitor, cursor: first.cursor } });
  expect([first.items.length, rest.items.length]).toEqual([2, 1]);
  expect(await analyst.call('GET /alerts/count', { query: { monitor } })).toEqual({
    count: 3,
    info: 2,
    warning: 1,
    critical: 0,
  });

  const [newest, second] = first.items.map((alert) => alert.id) as [number, number];
  await analyst.call('PATCH /alerts/{id}', { params: { id: newest }, body: { assignee: analyst.user.id } });
  await analyst.call('POST /alerts/{id}/notes', { params: { id: newest }, body: { text: 'On it' } });
  expect(await analyst.call('POST /alerts/acknowledge', { body: { monitor, upTo: second } })).toEqual({ count: 2 });
  expect((await analyst.call('GET /alerts', { query: { monitor, acknowledged: false } })).items).toMatchObject([
    { id: newest, assignee: { name: analyst.user.name }, notes: [{ text: 'On it' }] },
  ]);
});
