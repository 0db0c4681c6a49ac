import { expect, test } from 'vitest';
import { openDemo } from '../support/demo.ts';
import { inspect } from '../support/inspect.ts';

const CSV = 'title,text,author\nOtters return to the weir,Two were seen at dawn.,Desk\n,,Nobody\n';

test('a file is imported with a report of its rows, and an article is pasted', async () => {
  const page = await openDemo('/imports');
  await page
    .getByLabel('Choose files')
    .setInputFiles({ name: 'otters.csv', mimeType: 'text/csv', buffer: Buffer.from(CSV) });
  const row = page.getByRole('row', { name: 'otters.csv' });
  await row.getByText('1 stored · 1 rejected').waitFor();
  await inspect(page, 'imports');
  await row.getByRole('button', { name: 'See rows' }).click();
  await page.getByRole('dialog').getByText('Row 3').waitFor();
  await page.keyboard.press('Escape');

  await page.getByRole('button', { name: 'Paste an article' }).click();
  await page.getByLabel('Title', { exact: true }).fill('Herons nest by the lock');
  await page.getByLabel('Text', { exact: true }).fill('The keeper counted four nests this spring.');
  await page.getByRole('button', { name: 'Store' }).click();
  await page.getByRole('heading', { level: 1, name: 'Herons nest by the lock' }).waitFor();
  expect(page.url()).toMatch(/\/documents\/\d+$/);
});
