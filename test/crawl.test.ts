import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { freshCaifeng } from './support/caifeng.ts';
import { articleHtml, type NewsArticle, startNewsSite } from './support/news-site.ts';

const essentials = (rows: Omit<NewsArticle, 'path'>[]) =>
  rows
    .map(({ title, published, source, text }) => ({ title, published, source, text }))
    .sort((a, b) => a.published.localeCompare(b.published));

test('a paged GBK site is stored exactly and once, and later runs fetch only what is new', async () => {
  const site = await startNewsSite(35);
  const caifeng = freshCaifeng();
  expect(await caifeng.run('crawl', site.list)).toMatchObject({ code: 0, stdout: '' });
  const first = await caifeng.documents();
  expect(essentials(first)).toEqual(essentials(site.articles));

  site.requests.length = 0;
  expect((await caifeng.run('crawl', site.list)).stderr).toContain('0 stored');
  expect(site.requests.map(({ path }) => path)).toEqual(['/news/']);
  expect(await caifeng.documents()).toEqual(first);

  site.publish(3);
  await caifeng.run('crawl', site.list);
  expect(essentials(await caifeng.documents())).toEqual(essentials(site.articles));
  expect(site.requests.length).toBeLessThanOrEqual(10);
});

test('kill -9 in mid-crawl and a rerun lose and double nothing', async () => {
  const site = await startNewsSite(120);
  const caifeng = freshCaifeng();
  for (const requests of [15, 50, 90]) {
    const { child, exited } = caifeng.spawn('crawl', '--delay', '10', site.list);
    await expect.poll(() => site.requests.length, { interval: 5 }).toBeGreaterThan(requests);
    child.kill('SIGKILL');
    expect((await exited).code).toBeNull();
  }
  expect((await caifeng.run('crawl', site.list)).code).toBe(0);
  expect(essentials(await caifeng.documents())).toEqual(essentials(site.articles));
});

test('two crawlers on one data folder share the work', async () => {
  const site = await startNewsSite(60);
  const caifeng = freshCaifeng();
  const runs = await Promise.all([1, 2].map(() => caifeng.run('crawl', '--delay', '20', site.list)));
  expect(runs.map(({ code }) => code)).toEqual([0, 0]);
  expect(essentials(await caifeng.documents())).toEqual(essentials(site.articles));
  expect(site.requests.filter(({ path }) => /\/\d+\.html$/.test(path))).toHaveLength(60);
});

test('robots.txt and its Crawl-delay hold, on redirects too', async () => {
  const site = await startNewsSite(6);
  const [barred, moved] = site.articles as [NewsArticle, NewsArticle];
  site.pages.set('/robots.txt', `User-agent: *\nCrawl-delay: 0.3\nDisallow: ${barred.path}\nDisallow: /private/`);
  site.pages.set(moved.path, { status: 302, headers: { location: '/private/moved.html' } });
  const { stderr } = await freshCaifeng().run('crawl', site.list);
  expect(stderr).toContain('4 stored, 2 barred by robots.txt');
  expect(site.requests.filter(({ path }) => path === barred.path || path.startsWith('/private/'))).toEqual([]);
  const gaps = site.requests.slice(1).map(({ at }, i) => at - site.requests[i]!.at);
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(300);
});

test('a hiccup is retried, and a page that is too large, loops or is gone is not', async () => {
  const site = await startNewsSite(6);
  const [flaky, huge, looping, gone] = site.articles as [NewsArticle, NewsArticle, NewsArticle, NewsArticle];
  const asked = (path: string) => site.requests.filter((request) => request.path === path);
  site.pages.set(flaky.path, () =>
    asked(flaky.path).length === 1 ? { status: 503, headers: { 'retry-after': '1' } } : articleHtml(flaky),
  );
  site.pages.set(huge.path, { headers: { 'content-encoding': 'gzip' }, body: gzipSync(Buffer.alloc(20_000_000, 'a')) });
  site.pages.set(looping.path, { status: 302, headers: { location: looping.path } });
  site.pages.delete(gone.path);

  const { code, stderr } = await freshCaifeng().run('crawl', site.list);
  expect(code).toBe(0);
  expect(stderr).toContain('3 stored, 1 too large, 2 failed');
  expect([huge, gone].map(({ path }) => asked(path).length)).toEqual([1, 1]);
  // The whole host rests, not just the page.
  const refused = site.requests.indexOf(asked(flaky.path)[0]!);
  expect(site.requests[refused + 1]!.at - site.requests[refused]!.at).toBeGreaterThanOrEqual(1000);
});

test('a wrong, private or missing address gets one sentence', async () => {
  const site = await startNewsSite(5);
  const caifeng = freshCaifeng();
  const wrong = await caifeng.run('crawl', 'not an address');
  const guarded = await freshCaifeng({ CAIFENG_ALLOW_NETWORK: '' }).run('crawl', site.list);
  expect(site.requests).toEqual([]);
  const missing = await caifeng.run('crawl', site.url('/missing'));
  expect(wrong).toMatchObject({ code: 2, stderr: expect.stringMatching(/^.*not a web address.*\n$/) });
  expect(guarded).toMatchObject({ code: 1, stderr: expect.stringMatching(/^.*--allow-network.*\n$/) });
  expect(missing).toMatchObject({ code: 1, stderr: expect.stringMatching(/^.*HTTP 404.*\n$/) });
  expect((await caifeng.run('crawl', site.url('/missing'), site.list)).code).toBe(0);
});
