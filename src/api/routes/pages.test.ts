import { expect, test } from 'vitest';
import { startApi } from '../../../test/support/api.ts';
import { startCrawler } from '../../../test/support/crawler.ts';
import { startNewsSite } from '../../../test/support/news-site.ts';

test('an address is probed, and a rule is picked on its page, saved and applied to the archive', async () => {
  const [api, site] = [
    await startApi(),
    await startNewsSite(4, { '/robots.txt': 'User-agent: *\nDisallow: /private' }),
  ];
  const admin = await api.as('admin');
  const probe = await admin.call('POST /probe', { body: { url: site.list } });
  expect(probe).toMatchObject({ kind: 'site', linkCount: 4, first: { documents: [{ text: site.articles[0]!.text }] } });
  expect((await admin.refusal('POST /probe', { body: { url: site.url('/private') } })).message.en).toContain(
    'robots.txt',
  );

  const params = { id: probe.first!.pageId };
  const { html } = await admin.call('GET /pages/{id}/copy', { params });
  const element = Number(html.match(/data-element="(\d+)">本报讯/)?.[1]);
  const { only } = await admin.call('GET /pages/{id}/selectors', { params, query: { element } });
  expect(await admin.call('GET /pages/{id}/matches', { params, query: { selector: only } })).toEqual({
    elements: [element],
  });
  const options = { rules: { article: { text: { selector: only } } } };
  const leads = site.articles.map(({ text }) => text.split('\n')[0]);
  expect((await admin.call('POST /pages/{id}/read', { params, body: { options } })).documents[0]?.text).toBe(leads[0]);

  const crawler = await startCrawler(api.store);
  site.pages.delete(site.articles[3]!.path);
  const { id } = await crawler.collect(site.list, { maxPages: 50, intervalMinutes: 5 });
  expect((await admin.call('GET /sources/{id}/samples', { params: { id } })).items.map(({ kind }) => kind)).toEqual([
    'list',
    'article',
    'article',
    'article',
  ]);
  expect((await admin.call('GET /crawl/log')).items.map(({ outcome }) => outcome).sort()).toEqual([
    'failed',
    'fetched',
    'stored',
    'stored',
    'stored',
  ]);
  expect((await admin.call('GET /crawl/drops', { query: { source: id } })).items).toMatchObject([
    { reason: 'failed', count: 1 },
  ]);
  expect((await admin.call('GET /crawl/minutes')).items).toHaveLength(60);

  const edited = await admin.call('PATCH /sources', {
    body: { ids: [id], changes: { options: { ...options, cron: '0 8 * * *' } } },
  });
  expect(edited.items[0]?.options).toEqual({ ...options, maxPages: 50, cron: '0 8 * * *' });
  const job = await admin.call('POST /reprocess', { body: {} });
  await crawler.until(async () => (await admin.call('GET /jobs/{id}', { params: { id: job.id } })).status === 'done');
  expect((await crawler.documents()).map(({ text }) => text).sort()).toEqual(leads.slice(0, 3).sort());
});
