import { expect, onTestFinished, test } from 'vitest';
import { newsArticle, startNewsSite } from '../../support/news-site.ts';
import { startSite } from '../../support/site.ts';
import { tolerate } from '../support/browser.ts';
import { demo, openDemo } from '../support/demo.ts';
import { inspect } from '../support/inspect.ts';
import { titles, waitForTotal } from '../support/results.ts';
import { collectedAt, sourceAt, tidySourcesAfterwards } from '../support/sources.ts';

test('a source that fails says why, and can be edited, paused and deleted', async () => {
  const site = await startSite();
  onTestFinished(site.close);
  const page = await openDemo('/sources');
  tolerate(page, /status of 400/);
  await page.getByLabel('Address', { exact: true }).fill(site.url('/gone'));
  await page.keyboard.press('Enter');
  const row = page.getByRole('row', { name: site.url('/gone') });
  await row.getByText('Failing').waitFor();
  expect(await row.innerText()).toContain('404');
  await inspect(page, 'sources');

  await row.getByRole('button', { name: 'More' }).click();
  await page.getByRole('menuitem', { name: 'Settings' }).click();
  await page.getByLabel('Name').fill('Gone Gazette');
  await page.getByRole('combobox', { name: 'Schedule' }).click();
  await page.getByTitle('By a cron pattern').click();
  await page.getByLabel('Cron pattern', { exact: true }).fill('whenever');
  await page.keyboard.press('Enter');
  await page.getByText('is no cron pattern').waitFor();
  await page.getByRole('combobox', { name: 'Schedule' }).click();
  await page.getByTitle('At set times').click();
  await page.getByRole('checkbox', { name: 'Fri' }).uncheck();
  await page.getByRole('button', { name: 'Add part of an address' }).last().click();
  await page.getByLabel('Address contains', { exact: true }).fill('?print=1');
  await page.getByRole('button', { name: 'Save' }).click();
  await page.getByRole('heading', { name: 'Gone Gazette' }).waitFor();
  expect((await sourceAt(site.url('/gone')))?.options).toEqual({
    cron: '0 8,12,17 * * 1,2,3,4',
    exclude: ['\\?print=1'],
  });
  await inspect(page, 'source-settings');

  await page.getByRole('link', { name: 'Sources', exact: true }).click();
  await row.getByRole('button', { name: 'Pause' }).click();
  await row.getByText('Paused').waitFor();
  await row.getByRole('button', { name: 'More' }).click();
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await page.getByRole('dialog', { name: 'Delete Gone Gazette?' }).getByRole('button', { name: 'Delete' }).click();
  await row.waitFor({ state: 'detached' });
});

test('a preview shows what would be collected, and chosen sources are edited together', async () => {
  await tidySourcesAfterwards();
  const site = await startNewsSite(3);
  const page = await openDemo('/sources');
  await page.getByLabel('Address', { exact: true }).fill(site.list);
  await page.getByRole('button', { name: 'Preview' }).click();
  const preview = page.getByRole('region', { name: 'Preview' });
  await preview.getByText('3 links to collect').waitFor();
  expect(await preview.innerText()).toContain(newsArticle(3).text.slice(0, 20));
  expect(await sourceAt(site.list)).toBeUndefined();
  await inspect(page, 'source-preview');
  await page.getByRole('button', { name: 'Add source' }).click();
  await collectedAt(site.list);

  await page.getByLabel('Find a source').fill(site.origin);
  await page.getByLabel('Choose all').check();
  await page.getByRole('toolbar').getByRole('button', { name: 'Edit' }).click();
  await page.getByRole('dialog').getByLabel('Group', { exact: true }).fill('Local press');
  await page.getByRole('button', { name: 'Save' }).click();
  await page.getByRole('row', { name: 'Local press' }).getByRole('link').first().click();
  await page.getByRole('table', { name: 'Runs' }).getByText('3 stored').waitFor();
  await page.getByRole('region', { name: 'Crawl log' }).getByText(newsArticle(1).title).waitFor();
  await inspect(page, 'source');
});

test('a pack of your own adds its sources, which are verified once read', async () => {
  await tidySourcesAfterwards();
  const site = await startNewsSite(1);
  const page = await openDemo('/sources/packs');
  await page.getByRole('button', { name: 'Make a pack' }).click();
  await page.getByLabel('Title').fill('Next door');
  await page.getByLabel('Address', { exact: true }).fill(site.list);
  await page.getByRole('button', { name: 'Save' }).click();
  // The shipped packs name real sites, and are left alone.
  const pack = page.getByRole('region', { name: 'Next door' });
  await pack.locator('summary').click();
  await pack.getByText('Unverified').waitFor();
  await pack.getByRole('button', { name: 'Add 1' }).click();
  await pack.getByText('Verified', { exact: true }).waitFor();
  await inspect(page, 'packs');
});

test('keywords are tried on a search engine, and become a source', async () => {
  await tidySourcesAfterwards();
  const site = await startNewsSite(1);
  const { path, title } = newsArticle(1);
  site.pages.set(
    '/rss',
    `<rss><channel><item><title>${title}</title><link>${site.url(path)}</link></item></channel></rss>`,
  );
  const page = await openDemo('/services');
  await page.getByRole('button', { name: 'Add a service' }).click();
  await page.getByRole('menuitem', { name: 'Any search feed' }).click();
  await page.getByLabel('Address').fill(site.url('/rss?q={query}'));
  await page.keyboard.press('Enter');
  await page.getByRole('textbox', { name: 'Keywords' }).fill('大桥');
  await page.getByRole('button', { name: 'Try' }).click();
  await page.getByRole('link', { name: title }).waitFor();
  await inspect(page, 'services');
  await page.getByRole('button', { name: 'Collect', exact: true }).click();
  await page.getByRole('row', { name: '大桥' }).getByText('Healthy').waitFor();
  await page.getByRole('table', { name: 'Services' }).getByRole('button', { name: 'Delete' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await page.getByText('No service yet').waitFor();
});

test('arrivals wait behind a button while the list is being read', async () => {
  const { api } = await demo();
  const site = await startNewsSite(2);
  const [{ id }] = (await (await api.post('/api/sources', { data: { sources: [{ url: site.list }] } })).json()).items;
  onTestFinished(async () => void (await api.delete(`/api/sources/${id}`)));
  await expect.poll(async () => (await (await api.get(`/api/sources/${id}`)).json()).lastRun?.finishedAt).toBeDefined();
  const page = await openDemo(`/documents?sourceId=${id}`, { viewport: { width: 1360, height: 260 } });
  await expect.poll(() => titles(page)).toHaveLength(2);

  await page.evaluate('scrollTo(0, 200)');
  site.publish(1);
  await api.post(`/api/sources/${id}/collect`);
  await waitForTotal(page, 3);
  expect(await titles(page)).toHaveLength(2);
  await page.getByRole('button', { name: '1 new document' }).dispatchEvent('click');
  await expect.poll(() => titles(page)).toEqual(site.articles.map(({ title }) => title));
});
