import { expect, test } from 'vitest';
import type { StoryItem } from '../../../src/domain/story.ts';
import { demo, openDemo } from '../support/demo.ts';
import { inspect } from '../support/inspect.ts';
import { HISTORY, numberIn } from '../support/results.ts';

test('a story is told with its spread, and a document can be moved out and merged back', async () => {
  const { api } = await demo();
  const { items }: { items: StoryItem[] } = await (await api.get(`/api/stories?order=largest&query=${HISTORY}`)).json();
  const story = items.find(({ reprints, documents }) => reprints > 0 && documents > reprints + 1)!;
  const page = await openDemo(`/stories?rank=largest&q=${HISTORY}`);
  const link = page.locator(`a[href="/stories/${story.id}"]`);
  await link.waitFor();
  await inspect(page, 'stories');
  await link.click();
  await page.getByRole('region', { name: 'Spread' }).getByText('Earliest known copy').waitFor();
  await inspect(page, 'story');

  const extent = page.getByText(/^\d+ documents? · \d+ reprint/);
  const size = async () => numberIn((await extent.innerText()).split('·')[0]!);
  const before = await size();
  const last = page.getByRole('region', { name: 'Latest documents' }).getByRole('article').last();
  const id = (await last.getByRole('link').getAttribute('href'))!.split('/').at(-1);
  await last.getByRole('button', { name: 'Move' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('combobox').click();
  await page.getByTitle('A new story').click();
  await dialog.getByRole('button', { name: 'Move' }).click();
  await expect.poll(size, { timeout: 10_000 }).toBeLessThan(before);

  const { document } = await (await api.get(`/api/documents/${id}`)).json();
  const { headline } = await (await api.get(`/api/stories/${document.story}`)).json();
  await page.getByRole('button', { name: 'Merge' }).click();
  await dialog.getByRole('combobox').fill(document.title);
  await page.getByTitle(headline, { exact: true }).last().click();
  await dialog.getByRole('button', { name: 'Merge' }).click();
  await expect.poll(size, { timeout: 10_000 }).toBe(before);

  await page.getByRole('region', { name: 'Summary' }).getByRole('link').first().click();
  await page.getByRole('link', { name: 'Open the original' }).waitFor();
});
