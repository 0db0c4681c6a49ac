import type { Page } from 'playwright-core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { tempFolder } from '../support/folder.ts';
import { newsArticle, startNewsSite } from '../support/news-site.ts';
import { freePort } from '../support/ports.ts';
import { executablePath, openPage, startBrowser, tolerate } from './support/browser.ts';
import { inspect } from './support/inspect.ts';
import { search, titles, waitForTotal } from './support/results.ts';
import { ADMIN, signIn, startServer } from './support/server.ts';

/** Its text shows markup, which must reach the screen as text. */
const FERRY = {
  title: 'Harbour ferry returns after a winter of repairs',
  text: [
    'The harbour ferry sailed again on Monday, four months after a cracked propeller shaft took it out of service.',
    'Its booking page still showed <img src=x onerror=alert(1)> in place of the timetable, passengers said on the quay.',
    'The operator promised that the first week of crossings would be free, and that a second boat would follow in May.',
  ],
};

const ferryPage = `<!doctype html><html lang="en"><title>${FERRY.title}</title>
<meta property="article:published_time" content="2024-02-05T08:00:00Z">
<article><h1>${FERRY.title}</h1>${FERRY.text.map((line) => `<p>${line.replace('<', '&lt;')}</p>`).join('')}</article>`;

async function addSource(page: Page, address: string) {
  await page.getByLabel('Address', { exact: true }).fill(address);
  await page.getByRole('button', { name: 'Add source' }).click();
}

describe.skipIf(!executablePath)('the main job', () => {
  test('goes from the first start to reading a searched article, and on after a restart', {
    timeout: 300_000,
  }, async () => {
    await startBrowser();
    const site = await startNewsSite(12, { '/2024/02/05/harbour-ferry.html': ferryPage });
    const args = [
      '--data',
      tempFolder(),
      '--port',
      `${await freePort()}`,
      '--allow-network',
      '127.0.0.1',
      '--delay',
      '0',
    ];
    let server = await startServer(args);
    onTestFinished(() => server.stop());
    const page = await openPage(server.origin);
    const navigation = page.getByRole('navigation');

    // Only the printed link creates the admin.
    await page.goto('/');
    await page.getByRole('heading', { name: 'Open the setup link' }).waitFor();
    await page.goto(await server.setupLink());
    await page.getByLabel('User name').fill(ADMIN.name);
    await page.getByLabel('Password', { exact: true }).fill(ADMIN.password);
    await inspect(page, 'setup');
    await page.getByRole('button', { name: 'Create account' }).click();
    await page.getByRole('heading', { name: 'Welcome to Caifeng' }).waitFor();
    expect(page.url()).toBe(`${server.origin}/welcome`);

    // A shipped pack names real sites, so the test brings its own.
    const pack = { title: { en: 'Local news', zh: '本地新闻' }, sources: [{ url: site.list }] };
    await page.request.put('/api/packs/local', { data: pack, failOnStatusCode: true });
    await page.reload();
    await page.getByLabel('Its names').fill('图书馆');
    await inspect(page, 'welcome');
    await page.getByRole('button', { name: 'Start watching' }).click();
    const matches = page.getByRole('region', { name: 'First matches' });
    await matches.waitFor();

    // Matches appear with no reload.
    await page.getByLabel('Or choose a starter pack').fill('Local news');
    await page.getByTitle('Local news').click();
    await page.getByRole('region', { name: 'Local news' }).getByRole('button', { name: 'Add 1' }).click();
    await expect.poll(() => matches.getByRole('article').count()).toBeGreaterThan(0);
    await inspect(page, 'welcome-done');
    await navigation.getByRole('link', { name: 'Browse' }).click();
    await waitForTotal(page, 12);
    await expect.poll(() => titles(page)).toEqual(site.articles.map(({ title }) => title));

    await navigation.getByRole('link', { name: 'Sources' }).click();
    await addSource(page, site.url('/2024/02/05/harbour-ferry.html'));
    await navigation.getByRole('link', { name: 'Browse' }).click();
    await waitForTotal(page, 13);

    // A run of characters that is no word, typed in traditional ones.
    const wanted = newsArticle(7);
    await search(page, '嵐市第7座');
    await expect.poll(() => titles(page)).toEqual([wanted.title]);
    await page.getByRole('link', { name: wanted.title }).click();
    await page.getByRole('heading', { level: 1, name: wanted.title }).waitFor();
    const article = page.getByRole('article');
    expect(await article.locator('div[lang] > p').allTextContents()).toEqual(wanted.text.split('\n'));
    expect(await article.locator('mark').allTextContents()).toEqual(['岚市第7座', '岚市第7座']);
    expect(await article.locator('header').first().innerText()).toMatch(/7 Jan 2024, 09:30\s+Credit: 青岚日报/);
    expect(await page.getByRole('link', { name: 'Open the original' }).getAttribute('href')).toBe(
      site.url(wanted.path),
    );

    await page.getByRole('button', { name: 'Back' }).click();
    await search(page, '"Propeller Shaft"');
    await expect.poll(() => titles(page)).toEqual([FERRY.title]);
    await page.getByRole('link', { name: FERRY.title }).click();
    await page.getByRole('heading', { level: 1, name: FERRY.title }).waitFor();
    expect(await article.locator('div[lang] > p').allTextContents()).toEqual(FERRY.text);

    // The open tab outlives the server, and finds everything there again.
    await navigation.getByRole('link', { name: 'Browse' }).click();
    await waitForTotal(page, 13);
    tolerate(page, /net::ERR_/);
    await server.stop();
    await page.getByRole('banner').getByText('Offline').waitFor();
    site.publish(2);
    server = await startServer(args);
    await page.getByText('Live', { exact: true }).waitFor();
    expect(server.printed()).not.toContain('/setup');
    await navigation.getByRole('link', { name: 'Sources' }).click();
    await page.getByRole('row', { name: site.list }).getByRole('button', { name: 'Collect now' }).click();
    await navigation.getByRole('link', { name: 'Browse' }).click();
    await waitForTotal(page, 15);

    // Nothing shows without signing in.
    tolerate(page, /status of 401/);
    await page.getByRole('button', { name: ADMIN.name }).click();
    await page.getByRole('menuitem', { name: 'Sign out' }).click();
    await page.getByRole('heading', { name: 'Sign in' }).waitFor();
    await page.goto('/documents?q=ferry');
    await signIn(page, { ...ADMIN, password: 'not the password' });
    await page.getByText('The name or the password is wrong.').waitFor();
    await inspect(page, 'sign-in');
    await signIn(page, ADMIN);
    await expect.poll(() => titles(page)).toEqual([FERRY.title]);
  });
});
