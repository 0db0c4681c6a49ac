import { expect, test } from 'vitest';
import { demo, openDemo } from '../support/demo.ts';
import { inspect } from '../support/inspect.ts';

test('operations show the crawl, its delay, the workers and the jobs', async () => {
  const { api } = await demo();
  const page = await openDemo('/operations');
  await page.getByText('95% within').waitFor();
  await page.getByRole('region', { name: 'Crawl log' }).getByRole('listitem').first().waitFor();
  await inspect(page, 'operations');

  await page.getByRole('link', { name: 'Queues and workers' }).click();
  const share = page.getByRole('table', { name: 'Workers' }).getByRole('listitem').filter({ hasText: 'Reading pages' });
  expect(await share.innerText()).toContain('100%');
  await inspect(page, 'operations-processing');

  await api.post('/api/reprocess', { data: { sourceIds: [1] } });
  await page.getByRole('link', { name: 'Jobs' }).click();
  await page.getByRole('row', { name: 'Read archived pages again' }).first().getByText('Done').waitFor();
});
