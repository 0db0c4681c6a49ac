import { expect, test } from 'vitest';
import { startCollector, testSite } from '../../../test/support/collector.ts';
import { rss } from '../../../test/support/services.ts';
import { testStore } from '../../../test/support/store.ts';
import { SHIPPED_PACKS } from '../../crawl/packs/shipped.ts';
import { tidyAddress } from '../../crawl/url.ts';

test('every shipped address is well formed, and in one pack', () => {
  const urls = SHIPPED_PACKS.flatMap(({ sources }) => sources.map(({ url }) => url));
  expect([...new Set(urls)].map((url) => tidyAddress(url).href)).toEqual(urls);
});

test('a pack is edited, added once, verified by reading, and reset', async () => {
  const store = await testStore();
  const { admin, collect } = await startCollector(store);
  const site = await testSite({ '/feed': rss([]) });
  const params = { name: 'zh-news' };
  const current = async () => (await admin.call('GET /packs')).items[0]!;
  const statuses = async () => (await current()).sources.map(({ status }) => status);
  const sources = ['/feed', '/gone', '/later'].map((path) => ({ url: site.url(path), tier: 2 }));
  await admin.call('PUT /packs/{name}', { params, body: { title: { en: 'Local', zh: '本地' }, sources } });

  const body = { urls: [site.url('/feed'), site.url('/gone')] };
  const { items } = await admin.call('POST /packs/{name}/add', { params, body });
  expect(await statuses()).toEqual(['unverified', 'unverified', 'unverified']);
  await Promise.all(items.map(({ id }) => collect(id)));
  expect(await statuses()).toEqual(['verified', 'failing', 'unverified']);
  expect((await admin.call('POST /packs/{name}/add', { params, body })).items.some(({ added }) => added)).toBe(false);
  expect(await store.sources.get(items[0]!.id)).toMatchObject({ group: '本地', tier: 2 });

  await admin.call('DELETE /packs/{name}', { params });
  expect(await current()).toMatchObject({ ...SHIPPED_PACKS[0], origin: 'shipped' });
});
