import { expect, test } from 'vitest';
import { articleHtml, newsArticle, startNewsSite } from '../../support/news-site.ts';
import { tolerate } from '../support/browser.ts';
import { demo, openDemo } from '../support/demo.ts';
import { inspect } from '../support/inspect.ts';
import { collectedAt, sourceAt, tidySourcesAfterwards } from '../support/sources.ts';

/** Were any of it to run or load, the tab's own checks would fail the test. */
const LIVELY = '<script>throw 1</script><img src="/pixel.gif" onerror="throw 2"><style>*{display:none}</style>';

test('a click makes a rule, which is tried on other pages, saved and applied to what was stored', async () => {
  await tidySourcesAfterwards();
  const { api } = await demo();
  const site = await startNewsSite(3);
  for (const [n, article] of site.articles.entries()) {
    const extra = `<div class="desk">值班 林${n}号 校对</div>${LIVELY}`;
    site.pages.set(article.path, articleHtml(article).replace('<div class="footer">', `${extra}$&`));
  }
  await api.post('/api/sources', { data: { sources: [{ url: site.list }] } });
  const { id } = await collectedAt(site.list);

  const page = await openDemo(`/sources/${id}/rules`);
  const author = page.getByRole('button', { name: /^Author/ });
  await author.click();
  await page.getByRole('application').getByText('值班').click();
  await expect.poll(() => page.getByLabel('Selector').inputValue()).toBe('div.desk');
  await page.getByLabel('Begins after').fill('值班');
  await page.getByLabel('Ends before').fill('校对');
  await author.getByText('林0号', { exact: true }).waitFor();
  await page.getByRole('list', { name: 'On other pages' }).getByText('林2号', { exact: true }).waitFor();
  expect(await page.locator('[data-marked]').innerText()).toBe('值班 林0号 校对');
  await inspect(page, 'rules');

  await page.getByRole('button', { name: 'Save and read pages again' }).click();
  await expect
    .poll(async () => (await api.get(`/api/documents?sourceId=${id}`)).text(), { timeout: 20_000 })
    .toContain('"author":"林1号"');
  expect((await sourceAt(site.list))?.options.rules).toEqual({
    article: { author: { selector: 'div.desk', start: '值班', end: '校对' } },
  });
});

test('a page that is fetched again while it is open can still be picked from', async () => {
  await tidySourcesAfterwards();
  const { api } = await demo();
  const site = await startNewsSite(3);
  await api.post('/api/sources', { data: { sources: [{ url: site.list }] } });
  const { id } = await collectedAt(site.list);
  const page = await openDemo(`/sources/${id}/rules`);
  tolerate(page, /status of 404/);
  await page.getByRole('combobox', { name: 'Sample page' }).click();
  await page.getByRole('option', { name: 'List' }).click();
  await page.getByRole('button', { name: 'List area 3 links' }).click();

  site.publish(1);
  await api.post(`/api/sources/${id}/collect`);
  await page.getByRole('application').getByText(newsArticle(4).title).click();
  await page.getByRole('button', { name: 'List area 1 link Rule' }).waitFor();
  await page.getByRole('button', { name: 'Take more around it' }).click();
  await expect.poll(() => page.getByLabel('Selector').inputValue()).toMatch(/li:nth-of-type\(1\)$/);
});
