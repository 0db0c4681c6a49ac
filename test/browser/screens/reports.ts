import { expect, onTestFinished, test } from 'vitest';
import { startSite } from '../../support/site.ts';
import { demo, openDemo } from '../support/demo.ts';
import { inspect } from '../support/inspect.ts';
import { waitForTotal } from '../support/results.ts';

test('a report is previewed and downloaded, and a figure opens its documents', async () => {
  const page = await openDemo('/reports');
  const preview = page.frameLocator('iframe');
  await preview.getByText('Weekly report').waitFor();
  await page.getByLabel('Period').click();
  await page.getByTitle('Past 7 days').click();
  await page.getByText('中文', { exact: true }).last().click();
  await preview.getByRole('heading', { name: '声量份额' }).waitFor();
  await inspect(page, 'reports');

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Word' }).click(),
  ]);
  expect(download.suggestedFilename()).toMatch(/^岚鹭汽车-Lanlu-舆情周报-.*\.docx$/);

  const total = preview.locator('dt:text("信息总量") + dd a');
  const count = Number(await total.innerText());
  expect(count).toBeGreaterThan(0);
  const [browse] = await Promise.all([page.waitForEvent('popup'), total.click()]);
  await waitForTotal(browse, count);
});

test('a schedule is added, sent at once, and deleted', async () => {
  const { api } = await demo();
  const site = await startSite();
  onTestFinished(site.close);
  const data = { kind: 'slack', name: 'Board', url: site.url('/hook') };
  const { id } = await (await api.post('/api/channels', { data })).json();
  onTestFinished(async () => void (await api.delete(`/api/channels/${id}`)));

  const page = await openDemo('/reports?tab=schedules&monitor=1');
  expect(await page.getByRole('link', { name: 'Schedules' }).getAttribute('aria-current')).toBe('page');
  await page.getByRole('button', { name: 'Schedule a report' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Time').fill('09:30');
  await dialog.getByLabel('Channels').click();
  await page.getByTitle('Board').click();
  await dialog.getByLabel('Time').focus();
  await inspect(page, 'schedule-report');
  await dialog.getByRole('button', { name: 'Save' }).click();
  const row = page.getByRole('row', { name: 'Every Monday 09:30' });
  await row.getByRole('button', { name: 'Send now' }).click();
  await expect.poll(async () => (await api.get(`/api/deliveries?channel=${id}`)).text()).toContain('Weekly report');

  await row.getByRole('button', { name: 'Delete' }).click();
  await page.getByRole('dialog', { name: 'Delete this schedule?' }).getByRole('button', { name: 'Delete' }).click();
  await page.getByText('No report is scheduled').waitFor();
});
