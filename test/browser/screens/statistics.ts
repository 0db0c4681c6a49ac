import { expect, test } from 'vitest';
import { openDemo } from '../support/demo.ts';
import { inspect } from '../support/inspect.ts';
import { HISTORY, numberIn, waitForTotal } from '../support/results.ts';

test('a bar, a point and a word each open exactly their documents', async () => {
  const page = await openDemo(`/statistics?q=${HISTORY}`);
  const figure = (name: string) => page.getByRole('region', { name, exact: true });
  await figure('Hot spots').locator('summary').first().click();
  await figure('Hot spots').getByRole('link').first().waitFor();
  await inspect(page, 'statistics');

  for (const name of ['By subcategory', 'Keywords']) {
    const mark = figure(name).getByRole('link').first();
    const count = numberIn((await mark.getAttribute('title')) ?? (await mark.locator('b').innerText()));
    await mark.click();
    await waitForTotal(page, count);
    await page.goBack();
  }

  for (let day = 0; day < 3; day++) await figure('By hour').getByRole('button', { name: 'Earlier' }).click();
  await figure('By hour').getByText('Show as a table').click();
  const busy = figure('By hour')
    .getByRole('row', { name: /:00 [1-9]/ })
    .first();
  const count = numberIn(await busy.getByRole('cell').innerText());
  await busy.getByRole('button').click();
  await waitForTotal(page, count);
  expect(page.url()).toMatch(/from=([\d-]+T\d\d)&until=\1/);
});
