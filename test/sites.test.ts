import { expect, onTestFinished, test } from 'vitest';
import { startDemo } from '../src/demo/index.ts';
import { isBackfill } from '../src/domain/activity.ts';
import { startCrawler } from './support/crawler.ts';
import { articleHtml, type NewsArticle, newsArticle, startNewsSite } from './support/news-site.ts';
import { type SitePage, startSite } from './support/site.ts';
import { describeStores, testStore } from './support/store.ts';

const SECTIONS = '时政 财经 科技 体育 文化 教育 健康 汽车 房产 旅游 法治 国际'.split(' ');
const xml = (body: string) => ({ headers: { 'content-type': 'application/xml' }, body });
const html = (body: string, head = '') =>
  `<html><head><title>示例新闻网</title>${head}</head><body>${body}</body></html>`;
const rows = (articles: NewsArticle[]) =>
  `<ul>${articles.map(({ path, title, published }) => `<li><a href="${path}">${title}</a><span>${published.slice(0, 10)}</span></li>`).join('')}</ul>`;
const titles = (items: { title?: string }[]) => items.map(({ title }) => title).sort();
const numbered = (count: number) => Array.from({ length: count }, (_, i) => newsArticle(count - i));

async function serve(pages: Record<string, SitePage>, articles: NewsArticle[] = []) {
  const site = await startSite({
    ...Object.fromEntries(articles.map((each) => [each.path, articleHtml(each)])),
    ...pages,
  });
  onTestFinished(site.close);
  return site;
}

function feedOf(articles: NewsArticle[]) {
  const items = articles.map(
    ({ path, title, published }) =>
      `<item><title>${title}</title><link>${path}?utm_source=rss</link><pubDate>${published}</pubDate><description>摘要：${title}。</description></item>`,
  );
  return xml(`<rss version="2.0"><channel><title>示例</title>${items.join('')}</channel></rss>`);
}

/** A front page of five headlines, a feed of eight, twelve sections, and a sitemap that alone lists the oldest four. */
async function startPortal() {
  const articles = numbered(52);
  const inSection = (i: number) =>
    articles.slice(0, -4).filter(({ path }) => Number(path.match(/(\d+)\.html/)?.[1]) % 12 === i);
  const menu = SECTIONS.map((name, i) => `<a href="/c${i}/">${name}</a>`).join(' ');
  const site = await serve({
    '/': () =>
      html(
        `<div class="nav">${menu} <a href="/about.html">关于我们</a> <a href="/login">登录</a></div>${rows(articles.slice(0, 5))}`,
        '<link rel="alternate" type="application/rss+xml" href="/rss.xml">',
      ),
    '/robots.txt': 'Sitemap: /map.xml',
    '/rss.xml': () => feedOf(articles.slice(0, 8)),
    '/map.xml': () =>
      xml(`<urlset>${articles.map(({ path }) => `<url><loc>${site.url(path)}</loc></url>`).join('')}</urlset>`),
    ...Object.fromEntries(SECTIONS.map((_, i) => [`/c${i}/`, () => html(rows(inSection(i)))])),
    '*': ({ path }) => {
      const article = articles.find((each) => path.startsWith(each.path));
      return article ? articleHtml(article) : { status: 404 };
    },
  });
  return { ...site, articles, inSection };
}

describeStores('a news site', (open) => {
  test('is collected whole from its front page, and three new articles cost ten requests', async () => {
    const [site, store] = [await startPortal(), await open()];
    const crawler = await startCrawler(store);
    const source = await crawler.collect(site.url('/'));
    expect(titles(await crawler.documents())).toEqual(titles(site.articles));
    expect(source).toMatchObject({ kind: 'site', health: { state: 'ok' } });
    expect(source.sections?.map(({ name }) => name)).toEqual(SECTIONS);
    // robots.txt, the front page, the feed, the sitemap, and each section and article once.
    expect(site.requests).toHaveLength(4 + 12 + 52);

    site.articles.unshift(...[55, 54, 53].map(newsArticle));
    site.requests.length = 0;
    await crawler.collect(site.url('/'));
    const documents = await crawler.documents();
    expect(titles(documents)).toEqual(titles(site.articles));
    expect(site.requests.length).toBeLessThanOrEqual(10);

    const gaps = await store.sources.gaps([source.id]);
    expect(
      documents.filter(({ time, fetchedAt }) =>
        isBackfill(gaps, { publishedAt: time, fetchedAt: Date.parse(fetchedAt) }),
      ),
    ).toHaveLength(52);
    expect((await store.activity.minutes(5)).reduce((sum, { stored }) => sum + stored, 0)).toBe(55);

    await store.retention.prune(Date.now() + 40 * 86_400_000);
    expect([(await store.runs.history(source.id, 10)).length, await store.activity.log(10)]).toEqual([1, []]);
  });

  test('keeps to a section, chosen sections and patterns, and a new scope holds at once', async () => {
    const site = await startPortal();
    const crawler = await startCrawler(await open());
    await crawler.collect(site.url('/c1/'));
    expect(titles(await crawler.documents())).toEqual(titles(site.inSection(1)));

    const [excluded, ...rest] = site.inSection(2);
    const sections = [site.url('/c2/')];
    await crawler.collect(site.url('/'), { sections, exclude: [excluded!.path] });
    expect(titles(await crawler.documents())).toEqual(titles([...site.inSection(1), ...rest]));
    await crawler.collect(site.url('/'), { sections });
    expect(titles(await crawler.documents())).toContain(excluded!.title);
  });

  test("keeps a feed's own text where a page cannot be had, and an edit is a revision", async () => {
    const articles = numbered(5);
    const [edited, gone, barred, walled] = articles as [NewsArticle, NewsArticle, NewsArticle, NewsArticle];
    const site = await serve(
      {
        '/robots.txt': `User-agent: *\nDisallow: ${barred.path}`,
        '/rss.xml': () => feedOf(articles),
        [gone.path]: { status: 404 },
        [walled.path]: html('<form><input type="password"></form>'),
      },
      articles,
    );
    const store = await open();
    const crawler = await startCrawler(store);
    const textOf = async ({ title }: NewsArticle) =>
      (await crawler.documents()).flatMap((each) => (each.title === title ? each.text : []));
    const { id, lastRun } = await crawler.collect(site.url('/rss.xml'));
    expect(lastRun?.tallies).toMatchObject({ stored: 5, failed: 1, robots: 1, unreadable: 1 });
    for (const article of [gone, barred, walled]) expect(await textOf(article)).toEqual([`摘要：${article.title}。`]);
    expect(await store.activity.drops({ sourceId: id })).toContainEqual({
      reason: 'failed',
      count: 1,
      samples: [
        {
          url: expect.stringContaining(gone.path),
          error: expect.objectContaining({ en: expect.stringContaining('404') }),
        },
      ],
    });

    edited.text += '\n更正：该项目的总投资此前有误，现已根据建设单位的说明改正。';
    for (const article of [edited, gone]) {
      site.pages.set(article.path, articleHtml(article));
      article.published = '2024-06-01T10:00:00+08:00';
    }
    expect((await crawler.collect(site.url('/rss.xml'))).lastRun?.tallies).toEqual({ fetched: 3, revised: 2 });
    for (const article of [edited, gone]) expect(await textOf(article)).toEqual([article.text]);
  });

  test('joins the pages of a long article, also when a sitemap lists one of them, and after reprocessing', async () => {
    const article = newsArticle(1);
    const paths = ['', '_2', '_3'].map((suffix) => article.path.replace('.html', `${suffix}.html`));
    const texts = [1, 2, 3].map((n) => newsArticle(n).text.split('\n').slice(0, 2).join('\n'));
    const pageOf = (i: number) =>
      articleHtml({ ...article, text: texts[i]! }).replace(
        '<div class="footer">',
        `${paths[i + 1] ? `<div class="pages"><a href="${paths[i + 1]}">下一页</a></div>` : ''}$&`,
      );
    const site = await serve({
      ...Object.fromEntries(paths.map((path, i) => [path, pageOf(i)])),
      '/map.txt': () => [paths[1]!, paths[0]!].map(site.url).join('\n'),
    });
    const crawler = await startCrawler(await open());
    const whole = [{ url: site.url(article.path), title: article.title, text: texts.join('\n') }];
    await crawler.collect(site.url('/map.txt'));
    expect(await crawler.documents()).toMatchObject(whole);
    await crawler.reprocess();
    expect(await crawler.documents()).toMatchObject(whole);
  });

  test('takes the newest within its budgets, and the next run goes on from there', async () => {
    const site = await startNewsSite(30);
    const crawler = await startCrawler(await open());
    const { lastRun } = await crawler.collect(site.list, { maxPages: 6 });
    expect(titles(await crawler.documents())).toEqual(titles(site.articles.slice(0, 5)));
    expect(lastRun?.left).toEqual({ held: 6, deferred: 0 });
    await crawler.collect(site.list, { maxLinks: 7 });
    expect(titles(await crawler.documents())).toEqual(titles(site.articles.slice(0, 12)));
    await crawler.collect(site.list, {});
    expect(titles(await crawler.documents())).toEqual(titles(site.articles));
  });
});

test('aliases are one document, a false canonical merges nothing, and a stray list is not followed', async () => {
  const articles = numbered(7);
  const [plain, moved, refreshed, first, second, stray, hidden] = articles as [NewsArticle, ...NewsArticle[]];
  const naming = (article: NewsArticle, path: string) =>
    articleHtml(article).replace('</head>', `<link rel="canonical" href="${path}"></head>`);
  const aliases = [`/amp${plain.path}`, '/go/20240001.html', '/go/20240002.html'].map((path, i) => ({
    ...articles[i]!,
    path,
  }));
  const site = await serve(
    {
      '/old/': html('', '<meta http-equiv="refresh" content="0; url=/news/">'),
      '/news/': html(rows([...aliases, plain, moved!, first!, second!, stray!])),
      [aliases[0]!.path]: naming(plain, plain.path),
      [aliases[1]!.path]: { status: 301, headers: { location: moved!.path } },
      [aliases[2]!.path]: html('', `<meta http-equiv="refresh" content="0; url=${refreshed!.path}">`),
      [first!.path]: naming(first!, plain.path),
      [second!.path]: naming(second!, '/news/'),
      [stray!.path]: html(rows([hidden!, ...[20, 21, 22].map(newsArticle)])),
    },
    articles,
  );
  const crawler = await startCrawler(await testStore());
  expect((await crawler.collect(site.url('/old/'))).kind).toBe('site');
  const stored = (await crawler.documents()).map(({ url, title }) => [url, title]);
  expect(stored.sort()).toEqual(
    articles
      .slice(0, 5)
      .map(({ path, title }) => [site.url(path), title])
      .sort(),
  );
});

test('a calendar ends by itself, and a pattern of addresses that gives nothing is learnt', async () => {
  const cards = (page: number) =>
    Array.from({ length: 6 }, (_, i) => ({ ...newsArticle(i + 1), path: `/card.php?n=${Math.min(page, 3)}${i}` }));
  const site = await serve({
    '/days': ({ path }) => {
      const page = Number(path.match(/\d+/)?.[0] ?? 1);
      return html(`${rows(cards(page))}<div class="pages"><a href="/days?page=${page + 1}">下一页</a></div>`);
    },
    '/card.php': html('<form><input type="password"></form>'),
  });
  await (await startCrawler(await testStore(), { delay: 100 })).collect(site.url('/days'));
  const asked = (prefix: string) => site.requests.filter(({ path }) => path.startsWith(prefix)).length;
  expect(asked('/days')).toBeLessThanOrEqual(8);
  expect(asked('/card.php')).toBeLessThan(18);
});

test('a long run is polled for fresh items, and ends when its time is up or it is stopped', async () => {
  const [site, store] = [await startNewsSite(200), await testStore()];
  const crawler = await startCrawler(store, { delay: 150 });
  const first = crawler.collect(site.list);
  await crawler.until(async () => (await crawler.documents()).length);
  site.publish(1);
  const second = crawler.collect(site.list);
  await crawler.until(async () => titles(await crawler.documents()).includes(site.articles[0]!.title));
  await store.sources.stop(1);
  expect((await first).lastRun?.id).toBe((await second).lastRun?.id);
  expect((await crawler.collect(site.list, { maxMinutes: 0.01 })).lastRun?.left?.held).toBeGreaterThan(0);
  expect((await crawler.documents()).length).toBeLessThan(100);
});

test('the demo is collected whole, its history first and then its breaking story', async () => {
  // Late evening in Beijing, yesterday: by then all of the demo's last day has been published.
  let now = new Date().setUTCHours(-9, 0, 0, 0);
  const demo = await startDemo({ now: () => now });
  onTestFinished(demo.close);
  const crawler = await startCrawler(await testStore());
  async function collect() {
    await Promise.all(demo.sources.map(({ url }) => crawler.collect(url)));
    const kinds = (await crawler.documents()).map(({ kind }) => kind);
    return ['article', 'post'].map((kind) => kinds.filter((each) => each === kind).length);
  }
  expect(await collect()).toEqual([203, 77]);
  now += 3_600_000;
  expect(await collect()).toEqual([243, 93]);
});
