import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { STORE_FILE } from '../src/store/engine/embedded.ts';
import { openStore } from '../src/store/index.ts';
import { formatInstant, HOUR_MS } from '../src/text/zone.ts';
import { freshCaifeng } from './support/caifeng.ts';
import { startCrawler } from './support/crawler.ts';
import { tempFolder } from './support/folder.ts';
import { articleHtml, type NewsArticle, newsArticle } from './support/news-site.ts';
import { startSite } from './support/site.ts';
import { describeStores, testStore } from './support/store.ts';

type Entry = Pick<NewsArticle, 'path'> & Partial<NewsArticle>;

const numbers = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, i) => from + i);
const between = (from: number, to: number) => numbers(from, to).map(newsArticle);
const titles = (items: { title?: string }[]) => items.map(({ title }) => title).sort();

/** Serves the numbered articles, and the sitemaps that are put on it. */
async function startPaper() {
  const site = await startSite({
    '/robots.txt': { status: 404 },
    '*': ({ path }) => articleHtml(newsArticle(Number(/(\d+)\.html/.exec(path)?.[1]) - 1000)),
  });
  onTestFinished(site.close);
  const put = (at: string, root: string, tag: string, entries: Entry[]) => {
    const items = entries.map(
      ({ path, published }) =>
        `<${tag}><loc>${site.url(path)}</loc>${published ? `<lastmod>${published}</lastmod>` : ''}</${tag}>`,
    );
    const xml = `<?xml version="1.0" encoding="UTF-8"?><${root}>${items.join('')}</${root}>`;
    const [type, body] = at.endsWith('.gz') ? ['application/gzip', gzipSync(xml)] : ['application/xml', xml];
    site.pages.set(at, { headers: { 'content-type': type }, body });
    return site.url(at);
  };
  return {
    ...site,
    sitemap: (at: string, entries: Entry[]) => put(at, 'urlset', 'url', entries),
    index: (at: string, entries: Entry[]) => put(at, 'sitemapindex', 'sitemap', entries),
    /** The paths that were asked for since the last call. */
    asked: () => site.requests.splice(0).flatMap(({ path }) => (path === '/robots.txt' ? [] : path)),
  };
}

describeStores('sitemaps', (open) => {
  test('an index leads to its sitemaps, and later only to those that may have changed', async () => {
    const paper = await startPaper();
    const crawler = await startCrawler(await open());
    const [old, live] = [{ path: '/2023.xml.gz', published: '2024-01-04' }, { path: '/latest.xml' }];
    paper.sitemap(old.path, between(1, 3));
    paper.sitemap(live.path, between(4, 5));
    const index = paper.index('/index.xml', [old, live, { path: '/post_tag-sitemap.xml' }]);
    expect((await crawler.collect(index)).kind).toBe('sitemap');
    expect(titles(await crawler.documents())).toEqual(titles(between(1, 5)));
    expect(paper.asked()).not.toContain('/post_tag-sitemap.xml');

    paper.sitemap(live.path, between(4, 6));
    await crawler.collect(index);
    expect(paper.asked().sort()).toEqual(['/index.xml', live.path, newsArticle(6).path]);

    paper.sitemap(old.path, [...between(1, 3), newsArticle(7)]);
    paper.index('/index.xml', [{ ...old, published: '2024-01-08' }, live]);
    await crawler.collect(index);
    expect(titles(await crawler.documents())).toEqual(titles(between(1, 7)));
  });

  test('a long one gives its newest first, wherever they stand, and keeps all the rest', async () => {
    const paper = await startPaper();
    const crawler = await startCrawler(await open());
    const older = numbers(1, 2200).map((n) => ({ path: `/old/${10_000 + n}.html`, published: '2020-01-01' }));
    const { lastRun } = await crawler.collect(paper.sitemap('/map.xml', [...older, ...between(1, 3)]), { maxPages: 4 });
    expect(titles(await crawler.documents())).toEqual(titles(between(1, 3)));
    expect(lastRun?.left?.held).toBe(older.length);
  });
});

test('kill -9 while a long sitemap is being admitted loses no address', async () => {
  const paper = await startPaper();
  const entries = numbers(1, 12_000).map((n) => ({ path: `/news/${1000 + n}.html` }));
  const caifeng = freshCaifeng({ CAIFENG_DATABASE: '', CAIFENG_BROKER: '' });
  const crawl = ['crawl', '--max-pages', '2', paper.sitemap('/map.xml', entries)];
  const { child, exited } = caifeng.spawn(...crawl);
  await expect.poll(() => paper.requests.length, { interval: 5 }).toBeGreaterThan(1);
  const db = new Database(join(caifeng.env.CAIFENG_DATA, STORE_FILE));
  onTestFinished(() => void db.close());
  const admitted = () => db.prepare('select count(*) from urls where seed = 0').pluck().get();
  await expect.poll(admitted, { interval: 5 }).toBeGreaterThan(0);
  child.kill('SIGKILL');
  await exited;
  expect(admitted()).toBeLessThan(entries.length);
  expect((await caifeng.run(...crawl)).code).toBe(0);
  expect(admitted()).toBe(entries.length);
});

test('--include chooses articles, and bars no sitemap that leads to them', async () => {
  const paper = await startPaper();
  paper.sitemap('/map.xml', between(30, 33));
  const caifeng = freshCaifeng();
  await caifeng.run('crawl', '--include', '/202402', paper.index('/index.xml', [{ path: '/map.xml' }]));
  expect(titles(await caifeng.documents())).toEqual(titles(between(32, 33)));
  expect(paper.asked()).toHaveLength(4);
});

test('the order decides whether the newest, the nearest or the deepest comes first', async () => {
  const crawler = await startCrawler(await testStore());
  const row = ({ path, title, published }: NewsArticle) =>
    `<li><a href="${path}">${title}</a><span>${published.slice(0, 10)}</span></li>`;
  for (const order of ['newest', 'breadth', 'depth'] as const) {
    const paper = await startPaper();
    // The front page lists 11 to 15 and 31 to 35, and its section, a level down, 21 to 25.
    const front = [...between(31, 35), ...between(11, 15)].map(row).join('');
    paper.pages.set('/', `<title>示例新闻网</title><div class="nav"><a href="/city/">城市</a></div><ul>${front}</ul>`);
    paper.pages.set('/city/', `<title>城市</title><ul>${between(21, 25).map(row).join('')}</ul>`);
    paper.pages.set('/sitemap.xml', { status: 404 });
    // The first run finds every article and fetches none. But for `depth`, it tries the sitemap first.
    await crawler.collect(paper.url('/'), { order, maxPages: order === 'depth' ? 2 : 3 });
    await crawler.collect(paper.url('/'), { order });
    const tens = paper.asked().flatMap((path) => /10(\d)\d\.html/.exec(path)?.[1] ?? []);
    const expected = { newest: '321', breadth: '312', depth: '231' }[order];
    expect(tens.join(''), order).toBe([...expected].map((ten) => ten.repeat(5)).join(''));
  }
});

test('a fresh article is checked after one hour and six more, and an old one never', async () => {
  const paper = await startPaper();
  const fresh = { ...newsArticle(2), published: formatInstant('Asia/Shanghai', Date.now() - HOUR_MS) };
  paper.pages.set(fresh.path, () => articleHtml(fresh));
  const data = tempFolder();
  const store = await openStore({ data });
  const db = new Database(join(data, STORE_FILE));
  onTestFinished(() => db.close() && store.close());
  const crawler = await startCrawler(store);
  const sitemap = paper.sitemap('/map.xml', [{ path: newsArticle(1).path }, { path: fresh.path }]);
  async function askedAfter(hours: number) {
    db.prepare('update urls set revisit_at = revisit_at - ?').run(hours * HOUR_MS);
    await crawler.collect(sitemap);
    return paper.asked().slice(1);
  }

  expect(await askedAfter(0)).toHaveLength(2);
  fresh.text += '\n更正：该项目的总投资为八千万元。';
  expect(await askedAfter(0.9)).toEqual([]);
  expect(await askedAfter(0.2)).toEqual([fresh.path]);
  const documents = await crawler.documents();
  expect(documents).toHaveLength(2);
  expect(documents.find(({ title }) => title === fresh.title)?.text).toBe(fresh.text);
  expect(await askedAfter(5.9)).toEqual([]);
  expect(await askedAfter(0.2)).toEqual([fresh.path]);
  expect(await askedAfter(1000)).toEqual([]);
});
