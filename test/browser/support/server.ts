import type { Page } from 'playwright-core';
import { vi } from 'vitest';
import { spawnCli } from '../../support/cli.ts';

export const ADMIN = { name: 'admin', password: 'a long enough password' };

/** Runs the built `caifeng start` until it has printed its address. */
export async function startServer(args: string[]) {
  const { child, output, exited } = spawnCli(['start', '--timezone', 'Asia/Shanghai', ...args]);
  const printed = () => output.stdout + output.stderr;
  const find = (pattern: RegExp) =>
    vi.waitFor(() => {
      const found = printed().match(pattern);
      if (!found) throw new Error(`caifeng start has not printed ${pattern}:\n${printed()}`);
      return found[0];
    }, 60_000);
  const stop = async () => {
    child.kill();
    await exited;
  };
  const origin = await find(/http:\/\/127\.0\.0\.1:\d+/).catch(async (error) => {
    await stop();
    throw error;
  });
  return { origin, printed, stop, setupLink: () => find(/http:\S+\/setup\S+/) };
}

export async function signIn(page: Page, { name, password }: typeof ADMIN) {
  await page.getByLabel('User name').fill(name);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await page.getByRole('button', { name: 'Sign in' }).click();
}
