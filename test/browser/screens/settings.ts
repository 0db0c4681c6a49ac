import { expect, test } from 'vitest';
import { demo, openDemo } from '../support/demo.ts';
import { inspect } from '../support/inspect.ts';

const get = async (path: string) => (await (await demo()).api.get(`/api${path}`)).json();

test('a subcategory is added and deleted, and a topic is tried on the newest documents', async () => {
  const page = await openDemo('/settings');
  const dialog = page.getByRole('dialog').last();
  await page.getByRole('row', { name: 'travel' }).getByRole('button', { name: 'Add a subcategory' }).click();
  await dialog.getByLabel('English name').fill('Ballooning');
  await dialog.getByLabel('Code').fill('balloons');
  await dialog.getByLabel('Seed words').fill('hot air balloon, 热气球');
  await dialog.getByRole('button', { name: 'Save' }).click();
  const chip = page.getByRole('button', { name: 'Ballooning' });
  await chip.waitFor();
  await inspect(page, 'categories');
  await chip.click();
  expect(await dialog.getByLabel('Seed words').inputValue()).toBe('hot air balloon, 热气球');
  await dialog.getByRole('button', { name: 'Delete' }).click();
  await page.getByRole('dialog', { name: 'Delete Ballooning?' }).getByRole('button', { name: 'Delete' }).click();
  await chip.waitFor({ state: 'detached' });

  await page.getByRole('link', { name: 'Topics' }).click();
  await page.getByRole('button', { name: 'Add a topic' }).click();
  await dialog.getByLabel('Name').fill('Cars');
  await dialog.getByRole('textbox', { name: 'Keywords' }).fill('岚鹭，汽车');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await page.getByRole('row', { name: 'Cars' }).getByRole('button', { name: 'Try it' }).click();
  await dialog.getByText('On topic', { exact: true }).first().waitFor();
  await dialog.getByRole('slider').press('ArrowRight');
  await inspect(page, 'topic');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await page.getByRole('row', { name: 'Cars' }).getByText('41%').waitFor();
});

test('the dictionary, learning and trends can be changed', async () => {
  const page = await openDemo('/settings/dictionary');
  await page.getByRole('button', { name: 'Add words' }).click();
  await page.getByRole('textbox', { name: 'Words' }).fill('云梯巴士 飞檐码头');
  await page.getByRole('button', { name: 'Add', exact: true }).click();
  await page.getByRole('row', { name: '飞檐码头' }).getByRole('button', { name: 'Reject' }).click();
  await page.getByText('Rejected 1').waitFor();
  const list = {
    name: 'words.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from('望江楼茶社\r\n\r\n雾岭古道 3 ns\r\n'),
  };
  await page.locator('input[type=file]').setInputFiles(list);
  await page.getByRole('row', { name: '雾岭古道' }).waitFor();
  await inspect(page, 'dictionary');

  await page.getByRole('link', { name: 'Models' }).click();
  const tone = page.getByRole('region', { name: 'Tone models' });
  await tone.getByRole('button', { name: 'Learn now' }).click();
  await tone.getByText('Last round').waitFor();
  await tone.getByText('Weibo posts').waitFor();
  for (const frozen of [true, false]) {
    await page.getByRole('switch', { name: 'Freeze' }).click();
    await expect.poll(() => tone.getByRole('button', { name: 'Learn now' }).isDisabled()).toBe(frozen);
  }
  await inspect(page, 'models');

  await page.getByRole('link', { name: 'Trends' }).click();
  await page.getByLabel('The usual is the mean of').fill('8');
  await page.keyboard.press('Enter');
  await expect.poll(async () => (await get('/trends/thresholds')).baselineDays).toBe(8);
});

test('shortening retention and erasing a site both ask first', async () => {
  const page = await openDemo('/settings/storage');
  const dialog = page.getByRole('dialog');
  await page.getByRole('spinbutton', { name: 'Lead images' }).fill('90');
  await page.keyboard.press('Enter');
  await dialog.getByText('Lead images fetched over 90 days ago are deleted.').waitFor();
  expect((await get('/storage')).retention).toEqual({});
  await dialog.getByRole('button', { name: 'Delete' }).click();
  await expect.poll(async () => (await get('/storage')).retention).toEqual({ images: 90 });

  await page.getByRole('button', { name: 'Erase a site' }).click();
  await dialog.getByRole('textbox', { name: 'Site' }).fill('unwanted.example');
  await page.keyboard.press('Enter');
  await dialog.getByText('Tick this to go on.').waitFor();
  await dialog.getByRole('checkbox').check();
  await dialog.getByRole('button', { name: 'Erase' }).click();
  const row = page.getByRole('row', { name: 'unwanted.example' });
  await row.waitFor();
  await inspect(page, 'storage');
  await row.getByRole('button', { name: 'Allow again' }).click();
  await row.waitFor({ state: 'detached' });
});
