import { expect, test } from 'vitest';
import { tolerate } from '../support/browser.ts';
import { openDemo } from '../support/demo.ts';
import { inspect } from '../support/inspect.ts';
import { results, search, titles, waitForTotal } from '../support/results.ts';

/** Leaves out the story that breaks while the demo runs, so that counts hold still. */
const HISTORY = 'before:2d';

test('a filter finds as many as it counts, and the address keeps it', async () => {
  const page = await openDemo(`/documents?q=${HISTORY}`);
  const posts = page.getByRole('region', { name: 'Kind' }).getByRole('button', { name: 'Post' });
  const count = Number((await posts.innerText()).replace(/\D/g, ''));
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

test('more results load, and coming back from one finds the same place', async () => {
  const page = await openDemo(`/documents?q=${HISTORY}&kind=article&lang=zh`);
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
