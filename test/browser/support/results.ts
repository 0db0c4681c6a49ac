import type { Page } from 'playwright-core';

export function results(page: Page) {
  return page.getByRole('region', { name: 'Results' });
}

export async function search(page: Page, query: string) {
  await page.getByRole('searchbox').fill(query);
  await page.getByRole('searchbox').press('Enter');
}

export function titles(page: Page) {
  return results(page).getByRole('heading').allTextContents();
}

export function waitForTotal(page: Page, total: number) {
  return results(page)
    .getByText(new RegExp(`^${total.toLocaleString('en')} documents?$`))
    .waitFor();
}

/** Leaves out the story that breaks while the demo runs, so that counts hold still. */
export const HISTORY = 'before:2d';

export function numberIn(text: string) {
  return Number(text.replace(/\D/g, ''));
}
