import { expect, test } from 'vitest';
import { demo, openDemo } from '../support/demo.ts';
import { results, titles, waitForTotal } from '../support/results.ts';

const ARTICLE = {
  url: 'https://quay.example/kelpwright',
  title: 'Kelpwright ferry breaks down',
  published: '2020-02-05T08:00:00Z',
  text: 'Angry passengers called the Kelpwright breakdown a terrible failure.\nNine crossings were cancelled.',
};

const SLOW = { timeout: 15_000 };

test('a search becomes a monitor, and its match is corrected, annotated, edited and erased', async () => {
  const { api } = await demo();
  const { id } = await (await api.post('/api/documents', { data: ARTICLE })).json();
  await api.post('/api/documents', { data: { ...ARTICLE, text: ARTICLE.text.replace('Nine', 'Twelve') } });
  const stored = async (part = '') => (await api.get(`/api/documents/${id}${part}`)).json();
  await expect.poll(async () => (await stored()).document.story, SLOW).toBeDefined();

  const page = await openDemo('/documents?q=kelpwright&kind=article');
  await page.getByRole('button', { name: 'Save as a monitor' }).click();
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await expect.poll(async () => (await stored('/annotations')).monitors, SLOW).toHaveLength(1);

  await page.goto(`/documents/${id}`);
  expect(await page.locator('del').innerText()).toBe('Nine crossings were cancelled.');
  const tone = page.getByRole('region', { name: 'Tone', exact: true });
  await tone.locator('blockquote b').getByText('terrible').waitFor();
  await tone.getByRole('button', { name: 'Positive' }).click();
  await tone.getByText('Its wording alone reads as negative.').waitFor();
  await page.getByRole('combobox', { name: 'Category', exact: true }).click();
  await page.getByTitle('Education', { exact: true }).click();
  await page.getByRole('combobox', { name: 'Tags' }).pressSequentially('ferries\n');
  await page.keyboard.press('Escape');
  await page.getByRole('textbox', { name: 'Note' }).fill('Call the harbour office');
  await page.getByRole('button', { name: 'Pin', exact: true }).click();
  await page.getByRole('button', { name: 'Relevant', exact: true }).click();
  await page.getByRole('button', { name: 'Edit the title' }).click();
  await page.getByLabel('Title', { exact: true }).fill('Kelpwright ferry is mended');
  await page.getByLabel('Published').fill('2020-02-06 14:30');
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await page.getByRole('article').getByText('6 Feb 2020, 14:30').waitFor();
  expect((await stored('/corrections')).sort()).toEqual(['category', 'published', 'sentiment', 'title']);
  const { monitors } = await stored('/annotations');
  expect(monitors[0].annotation).toMatchObject({ relevant: true, pinned: true, note: 'Call the harbour office' });

  await page.goto('/documents?category=education&sentiment=positive&q=kelpwright');
  await page.getByRole('region', { name: 'Tag' }).getByRole('button', { name: 'ferries 1' }).click();
  await waitForTotal(page, 1);
  await expect.poll(() => titles(page), SLOW).toEqual(['Kelpwright ferry is mended']);
  await results(page).getByRole('link').click();
  await page.getByRole('button', { name: 'Erase' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Erase' }).click();
  await results(page).waitFor();
  expect(await (await api.get('/api/documents/count?query=kelpwright')).json()).toEqual({ count: 0 });
  await api.delete(`/api/monitors/${monitors[0].monitorId}`);
});
