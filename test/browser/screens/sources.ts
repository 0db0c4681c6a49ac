import { expect, onTestFinished, test } from 'vitest';
import { startNewsSite } from '../../support/news-site.ts';
import { startSite } from '../../support/site.ts';
import { tolerate } from '../support/browser.ts';
import { demo, openDemo } from '../support/demo.ts';
import { inspect } from '../support/inspect.ts';
import { titles, waitForTotal } from '../support/results.ts';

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
  await page.getByRole('menuitem', { name: 'Edit' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Name').fill('Gone Gazette');
  await dialog.getByLabel('Encoding').fill('no-such-encoding');
  await page.keyboard.press('Enter');
  await dialog.getByText('must be an encoding').waitFor();
  await inspect(page, 'edit-source');
  await dialog.getByLabel('Encoding').clear();
  await page.keyboard.press('Enter');
  await dialog.waitFor({ state: 'detached' });

  await row.getByRole('button', { name: 'Pause' }).click();
  await row.getByText('Paused').waitFor();
  await row.getByRole('button', { name: 'More' }).click();
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await page.getByRole('dialog', { name: 'Delete Gone Gazette?' }).getByRole('button', { name: 'Delete' }).click();
  await row.waitFor({ state: 'detached' });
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
