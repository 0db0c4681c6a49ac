import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import type { Monitor } from '../../../src/domain/monitor.ts';
import { tolerate } from '../support/browser.ts';
import { demo, openDemo } from '../support/demo.ts';
import { inspect } from '../support/inspect.ts';

async function enter(page: Page, label: string, word: string) {
  await page.getByLabel(label, { exact: true }).fill(word);
  await page.keyboard.press('Enter');
}

test('an analyst sets up a brand with two rivals, works on its matches, and deletes it', {
  timeout: 300_000,
}, async () => {
  const { api } = await demo();
  const page = await openDemo('/monitors');
  const tab = (name: string) =>
    page.getByRole('navigation', { name: 'This monitor' }).getByRole('link', { name }).click();
  await page.getByRole('article', { name: 'Lanlu' }).getByText('%').waitFor();
  await inspect(page, 'monitors');

  // The form writes the query, and the query fills the form.
  await page.getByRole('button', { name: 'New monitor' }).click();
  const query = page.getByLabel('The same, as a query');
  await page.getByLabel('Name', { exact: true }).fill('星槎');
  await enter(page, 'Any of', 'Xingcha');
  await expect.poll(() => query.inputValue()).toBe('星槎 OR Xingcha');
  tolerate(page, /status of 400/);
  await query.fill('(星槎 OR Xingcha');
  await page.getByRole('alert').locator('mark').waitFor();
  await query.fill('(星槎 OR Xingcha) -招聘');
  await page.getByTitle('招聘', { exact: true }).waitFor();
  await page.getByLabel("Rival's name").fill('岚鹭');
  await page.getByRole('button', { name: 'Add a rival' }).click();
  await page.getByLabel("Rival's name").last().fill('拓犀');
  await page.getByRole('region', { name: 'Preview' }).locator('mark').first().waitFor();
  await inspect(page, 'monitor-new');

  // The draft outlives a change of language, and a link that is thought better of.
  await page.getByRole('button', { name: '中文' }).click();
  expect(await page.getByLabel('名称', { exact: true }).inputValue()).toBe('星槎');
  await page.getByRole('button', { name: 'English' }).click();
  const asked = page.waitForEvent('dialog').then((dialog) => dialog.dismiss());
  await page.getByRole('link', { name: 'Stories' }).click();
  await asked;
  await page.getByRole('button', { name: 'Start watching' }).click();

  const voices = page.getByRole('region', { name: 'Share of voice' }).getByRole('link', { name: / [1-9]\d?%/ });
  await expect.poll(() => voices.count()).toBe(3);
  const address = `/api${new URL(page.url()).pathname}`;
  const saved = async (): Promise<Monitor> => (await api.get(address)).json();
  expect(await saved()).toMatchObject({
    query: '(星槎 OR Xingcha) -招聘',
    rivals: [{ query: '岚鹭' }, { query: '拓犀' }],
  });
  await page.getByText('Looking back', { exact: true }).waitFor({ state: 'detached' });
  await page.getByRole('region', { name: 'Stories' }).getByRole('link').first().waitFor();
  await inspect(page, 'monitor-dashboard');
  await page.getByRole('switch', { name: 'Crisis mode' }).click();
  await expect.poll(saved).toMatchObject({ crisis: true });

  await tab('Matches');
  const matches = page.getByRole('region', { name: 'Matches' }).getByRole('listitem');
  await matches.first().getByRole('button', { name: 'Pin' }).click();
  const pinned = matches.filter({ hasText: 'Pinned' });
  await pinned.getByRole('button', { name: 'Note and tone' }).click();
  await page.getByLabel('Note', { exact: true }).fill('Ask the dealer');
  await page.getByRole('dialog').getByRole('button', { name: 'Save' }).click();
  await pinned.getByText('Ask the dealer').waitFor();
  await inspect(page, 'monitor-matches');
  await pinned.getByRole('button', { name: 'Exclude' }).click();
  await pinned.waitFor({ state: 'detached' });

  await tab('Relevance');
  await page.getByText('Is this what you are watching for?').waitFor();
  await page.getByRole('button', { name: 'Not relevant' }).first().click();
  await page.getByRole('link', { name: 'Filtered out: 1 document' }).waitFor();
  await inspect(page, 'monitor-relevance');
  await page.getByRole('link', { name: 'Filtered out' }).click();
  await matches.getByRole('button', { name: 'Not relevant', pressed: true }).waitFor();

  await tab('Rules');
  await page.getByRole('switch', { name: 'New story' }).click();
  await page.getByLabel('Send', { exact: true }).click();
  await page.getByTitle('A weekly digest').click();
  await page.getByLabel('Quiet hours').check();
  await page.getByLabel('Quiet from').fill('23:30');
  await inspect(page, 'monitor-rules');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect.poll(saved).toMatchObject({
    rules: { match: { on: false }, negative: { on: true } },
    delivery: { digest: { every: 'week' }, quietHours: { from: '23:30', to: '07:00' } },
  });

  await page.getByText('Saved.').waitFor();

  await tab('Settings');
  await page.getByTitle('Xingcha', { exact: true }).waitFor();
  await page.getByRole('button', { name: 'Make an address' }).click();
  const feed = await page.getByRole('region', { name: 'Atom feed' }).locator('code').innerText();
  expect(await (await fetch(feed)).text()).toContain('<entry>');
  await page.getByRole('button', { name: 'Delete' }).click();
  // The list is shown while the deletion is on its way, and must already be without the monitor.
  const deletion = Promise.withResolvers<void>();
  await page.route(`**${address}`, async (route) => {
    if (route.request().method() === 'DELETE') await deletion.promise;
    await route.continue();
  });
  await page.getByRole('dialog', { name: 'Delete 星槎?' }).getByRole('button', { name: 'Delete' }).click();
  await page.getByRole('article', { name: 'Lanlu' }).waitFor();
  expect(await page.getByRole('article', { name: '星槎' }).count()).toBe(0);
  deletion.resolve();
  await expect.poll(async () => (await api.get(address, { failOnStatusCode: false })).status()).toBe(404);
});
