import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { PHONE } from '../support/browser.ts';
import { openDemo } from '../support/demo.ts';
import { inspect } from '../support/inspect.ts';

const FIRST_SCREEN_BYTES = 400_000;

test('the first screen needs under 400 KB of compressed script', async ({ annotate }) => {
  const page = await openDemo('/');
  await page.getByRole('article').first().waitFor();
  const loaded = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  let bytes = 0;
  for (const url of loaded.filter((name) => name.endsWith('.js'))) {
    bytes += gzipSync(await (await page.request.get(url)).body()).length;
  }
  await annotate(`${bytes} bytes`);
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThan(FIRST_SCREEN_BYTES);
});

test('a Chinese phone gets Chinese and a menu, and choices are remembered', async () => {
  const page = await openDemo('/documents', { locale: 'zh-CN', viewport: PHONE });
  await page.getByRole('article').first().waitFor();
  await inspect(page, 'browse-zh');
  await page.getByRole('button', { name: '菜单' }).click();
  await page.getByRole('navigation').getByRole('link', { name: '来源' }).click();
  await page.getByRole('table', { name: '来源' }).waitFor();
  await inspect(page, 'sources-zh');

  await page.getByRole('button', { name: '菜单' }).click();
  await page.getByRole('button', { name: '外观' }).click();
  await page.getByRole('menuitem', { name: '深色' }).click();
  await page.getByRole('button', { name: 'English' }).click();
  await page.getByRole('heading', { name: 'Sources' }).waitFor();
  await page.goto('/no/such/page');
  await page.getByText('There is no such page', { exact: true }).waitFor();
  expect(await page.evaluate(() => document.documentElement.style.colorScheme)).toBe('dark');
});
