import { expect, test } from 'vitest';
import { openDemo } from '../support/demo.ts';
import { inspect } from '../support/inspect.ts';
import { numberIn, results, waitForTotal } from '../support/results.ts';

test('the overview opens a hot story, and the documents of an hour', async () => {
  const page = await openDemo('/');
  const hot = page.getByRole('region', { name: 'Hot stories' }).getByRole('listitem').getByRole('link').first();
  await hot.waitFor();
  await page.getByRole('link', { name: /^Published today.*usual/i }).waitFor();
  await inspect(page, 'overview');
  await hot.click();
  await page.getByRole('region', { name: 'Summary' }).waitFor();
  await page.goBack();

  // The earliest busy hour is out of reach of the story that breaks while the demo runs.
  const hour = page.getByRole('link', { name: /:00 · [1-9]/ }).first();
  const count = numberIn((await hour.getAttribute('aria-label'))!.split('·')[1]!);
  await hour.click();
  await waitForTotal(page, count);
  expect(await results(page).getByRole('article').count()).toBeGreaterThan(0);
});
