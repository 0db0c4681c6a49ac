import { expect, onTestFinished, test } from 'vitest';
import { startSite } from '../../support/site.ts';
import { demo, openDemo } from '../support/demo.ts';
import { inspect } from '../support/inspect.ts';
import { tidySourcesAfterwards } from '../support/sources.ts';

const TITLE = 'Quillmark recalls kettles after fires injure three';

const article = () => `<!doctype html><html lang="en"><title>${TITLE}</title>
<meta property="article:published_time" content="${new Date().toISOString()}"><article><h1>${TITLE}</h1>
<p>Quillmark recalled its kettles on Monday, after a faulty switch caused fires that injured three people at home.</p>
<p>Angry customers accused Quillmark of ignoring their complaints for months, and two have filed a lawsuit.</p>
<p>The regulator said that it had opened an investigation, and told owners to stop using the kettles at once.</p></article>`;

test('an alert reaches a new channel and the inbox, where it is assigned, noted and acknowledged', {
  timeout: 300_000,
}, async () => {
  const { api } = await demo();
  const site = await startSite({ '/hook': { status: 401 }, '/news/kettles.html': article });
  onTestFinished(site.close);
  await tidySourcesAfterwards();
  const page = await openDemo('/channels');

  await page.getByRole('button', { name: 'Webhook' }).click();
  await page.getByLabel('Webhook address').fill(site.url('/hook'));
  await page.getByLabel('Name', { exact: true }).fill('Duty desk');
  await inspect(page, 'channel-new');
  await page.getByRole('button', { name: 'Add', exact: true }).click();
  const row = page.getByRole('row', { name: 'Duty desk' });
  await row.getByRole('button', { name: 'Send a test' }).click();
  await row.getByText('401').waitFor();
  site.pages.set('/hook', { status: 204 });
  await row.getByRole('button', { name: 'Send a test' }).click();
  await row.getByText('Working').waitFor();

  const channel = (await (await api.get('/api/channels')).json()).items.at(-1);
  const data = { name: 'Quillmark', query: 'Quillmark', channelIds: [channel.id] };
  const monitor = await (await api.post('/api/monitors', { data })).json();
  onTestFinished(async () => {
    await api.delete(`/api/monitors/${monitor.id}`);
    await api.delete(`/api/channels/${channel.id}`);
  });
  await row.getByRole('link', { name: 'Quillmark' }).waitFor();
  await inspect(page, 'channels');

  // It arrives with no reload.
  await page.goto(`/alerts?monitor=${monitor.id}`);
  await page.getByText('No such alerts').waitFor();
  await api.post('/api/sources', { data: { sources: [{ url: site.url('/news/kettles.html') }] } });
  const alert = page.getByRole('link', { name: TITLE });
  await alert.waitFor();
  await page.getByRole('link', { name: /^Alerts \d+\+? open$/ }).waitFor();
  await inspect(page, 'alerts');

  await alert.click();
  const detail = page.getByRole('dialog');
  await detail.getByRole('listitem').filter({ hasText: 'Duty desk' }).getByText('Sent').waitFor();
  expect(await detail.locator('blockquote mark').first().innerText()).toBe('Quillmark');
  await detail.getByLabel('Assign to').click();
  await page.getByTitle('admin', { exact: true }).click();
  await detail.getByLabel('Note').fill('Statement drafted');
  await detail.getByRole('button', { name: 'Add the note' }).click();
  await detail.getByRole('paragraph').getByText('Statement drafted').waitFor();
  await inspect(page, 'alert');
  await detail.getByRole('button', { name: 'Acknowledge' }).click();
  await alert.waitFor({ state: 'detached' });
  await detail.getByRole('button', { name: 'Close', exact: true }).click();
  await page.getByText('Mine', { exact: true }).click();
  await page.getByRole('listitem').filter({ has: alert }).getByText('Acknowledged by admin').waitFor();
});
