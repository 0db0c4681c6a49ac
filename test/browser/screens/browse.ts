import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { tolerate } from '../support/browser.ts';
import { demo, openDemo } from '../support/demo.ts';
import { inspect } from '../support/inspect.ts';
import { HISTORY, numberIn, results, search, titles, waitForTotal } from '../support/results.ts';

test('a filter finds as many as it counts, and the address keeps it', async () => {
  const page = await openDemo(`/documents?q=${HISTORY}`);
  const posts = page.getByRole('region', { name: 'Kind' }).getByRole('button', { name: 'Post' });
  const count = numberIn(await posts.innerText());
  await posts.click();
  await waitForTotal(page, count);
  await page.reload();
  await waitForTotal(page, count);
  expect(await posts.getAttribute('aria-pressed')).toBe('true');

  await results(page).getByRole('heading').getByRole('link').nth(1).click();
  await page.locator('li[aria-current="true"]').waitFor();
  expect(await page.getByRole('article').getByRole('listitem').count()).toBeGreaterThan(1);
  await inspect(page, 'thread');
});

test('reprints are folded but counted and exported, and one whose original does not match is listed', async () => {
  const { api } = await demo();
  const { items } = await (await api.get(`/api/documents?query=is:reprint ${HISTORY}&limit=1`)).json();
  const { story, site, id } = items[0].document;
  const { count } = await (await api.get(`/api/documents/count?story=${story}&kind=article`)).json();
  const page = await openDemo(`/documents?story=${story}&kind=article`);
  await waitForTotal(page, count);
  const folded = results(page).getByText(/^\+\d+ reprint/);
  await folded.first().waitFor();
  const hidden = (await folded.allTextContents()).reduce((sum, text) => sum + numberIn(text), 0);
  expect((await titles(page)).length + hidden).toBe(count);

  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export' }).click();
  await page.getByRole('menuitem', { name: 'JSON Lines' }).click();
  expect((await readFile(await (await download).path(), 'utf8')).trim().split('\n')).toHaveLength(count);

  await page.goto(`/documents?story=${story}&site=${site}`);
  await results(page).locator(`a[href="/documents/${id}"]`).waitFor();
});

test('more results load, and coming back from one finds the same place', async () => {
  const page = await openDemo(`/documents?q=${HISTORY}&kind=article&lang=zh&reprints=all`);
  await page.getByRole('button', { name: 'Show more' }).click();
  const late = results(page).getByRole('heading').getByRole('link').nth(22);
  await late.scrollIntoViewIfNeeded();
  const before = { titles: await titles(page), top: await page.evaluate('scrollY') };
  await late.click();
  await page.getByRole('link', { name: 'Open the original' }).waitFor();
  await inspect(page, 'reader');
  await page.goBack();
  await expect.poll(async () => ({ titles: await titles(page), top: await page.evaluate('scrollY') })).toEqual(before);
});

test('a mistake in a query is pointed at, from the keyboard alone', async () => {
  const page = await openDemo('/documents');
  tolerate(page, /status of 400/);
  await results(page).waitFor();
  await page.keyboard.type('/battery (recall\n');
  expect(await page.getByRole('alert').locator('mark').textContent()).toBe('(');
  await page.getByRole('button', { name: 'How to search' }).click();
  await page.getByRole('dialog').getByText('Either word').waitFor();
  await inspect(page, 'syntax');
  await page.keyboard.press('Escape');
  await search(page, '"007 is not here"');
  await page.getByText('Nothing matches').waitFor();
  await page.reload();
  expect(await page.getByRole('searchbox').inputValue()).toBe('"007 is not here"');
});

test('a bar of the chart opens its documents', async () => {
  const page = await openDemo(`/documents?q=the ${HISTORY}`);
  await page.getByRole('button', { name: 'Volume over time' }).click();
  await page.locator('canvas').hover();
  await inspect(page, 'browse');
  await page.getByText('Show as a table').click();
  const row = page.getByRole('table').getByRole('row').last();
  await row.getByRole('button').waitFor();
  const count = (await row.getByRole('cell').allTextContents()).reduce((sum, cell) => sum + Number(cell), 0);
  await row.getByRole('button').click();
  await waitForTotal(page, count);
  expect(page.url()).toMatch(/from=([\d-]+)&until=\1/);
});

test('a day is typed in any usual way, and one that cannot be read is refused', async () => {
  const page = await openDemo('/documents');
  const from = page.getByRole('textbox', { name: 'From' });
  await from.fill('3/5');
  await from.press('Enter');
  expect(await from.getAttribute('aria-invalid')).toBe('true');
  await from.fill('2024年3月5日');
  await from.press('Enter');
  await page.waitForURL('**/documents?from=2024-03-05');
  expect(await from.inputValue()).toBe('2024-03-05');
});
