import { expect, test } from 'vitest';
import { tolerate } from '../support/browser.ts';
import { demo, openDemo } from '../support/demo.ts';
import { inspect } from '../support/inspect.ts';
import { signIn } from '../support/server.ts';

test('a viewer is added, sees only what a viewer may, and is signed out when deleted', async () => {
  const account = { name: '小林', password: 'another long password' };
  const admin = await openDemo('/users');
  await admin.getByRole('button', { name: 'Add a user' }).click();
  await admin.getByLabel('User name').fill(account.name);
  await admin.getByLabel('Password', { exact: true }).fill(account.password);
  await admin.getByRole('button', { name: 'Save' }).click();
  await admin.getByRole('dialog').waitFor({ state: 'detached' });
  await inspect(admin, 'users');

  const viewer = await openDemo('/users', { storageState: undefined });
  tolerate(viewer, /status of 401/);
  await signIn(viewer, account);
  await viewer.getByText('Ask an admin for access.').waitFor();
  expect(await viewer.getByRole('link', { name: 'Users' }).count()).toBe(0);

  await viewer.goto('/account');
  await viewer.getByRole('button', { name: 'Change password' }).click();
  await viewer.getByLabel('Current password').fill(account.password);
  await viewer.getByLabel('New password').fill('a third long password');
  await viewer.keyboard.press('Enter');
  await viewer.getByText('Password changed.').waitFor();

  await admin.getByRole('row', { name: account.name }).getByRole('button', { name: 'Delete' }).click();
  await admin.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await viewer.getByRole('heading', { name: 'Sign in' }).waitFor();
});

test('an API token works until it is revoked', async () => {
  const { origin } = await demo();
  const page = await openDemo('/account');
  await page.getByRole('button', { name: 'New token' }).click();
  await page.getByLabel('What it is for').fill('Weekly script');
  await page.keyboard.press('Enter');
  const headers = { authorization: `Bearer ${(await page.getByTestId('secret').innerText()).trim()}` };
  const status = async () => (await fetch(`${origin}/api/documents/count`, { headers })).status;
  expect(await status()).toBe(200);
  await page.getByRole('button', { name: 'Done' }).click();
  await inspect(page, 'account');

  await page.getByRole('row', { name: 'Weekly script' }).getByRole('button', { name: 'Revoke' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Revoke' }).click();
  await expect.poll(status).toBe(401);
});
