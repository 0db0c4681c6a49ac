import { equal } from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Source } from '../../../src/domain/source.ts';
import { type Site, startSite } from '../../../test/support/site.ts';
import { articles, feedOf, pageOf } from '../inputs.ts';
import { cliOn, withApi } from './doors.ts';
import type { Suite } from './suite.ts';

const SOURCES_A_CALL = 1000;

/** Of a sitemap's entries, so that the cost is the sitemap's and not its pages'. */
const FETCHED_ENTRIES = 20;

interface Web {
  urls: string[];
  /** How many a crawl must store. */
  documents: number;
  maxPages?: number;
}

const upTo = (count: number): number[] => Array.from({ length: count }, (_, i) => i);

function crawlOf(size: number, unit: string, build: (site: Site, count: number) => Web): Suite {
  async function onWeb<T>(count: number, use: (web: Web, site: Site) => Promise<T>): Promise<T> {
    const site = await startSite({ '/robots.txt': { status: 404 } });
    return use(build(site, count), site).finally(site.close);
  }
  return {
    size,
    unit,
    cli: (folder, count) =>
      onWeb(count, async ({ urls, documents, maxPages = 1000 }) => {
        const crawl = await cliOn(folder)('crawl', '--max-pages', String(maxPages), ...urls);
        equal(Number((await cliOn(folder)('search', '--count', 'kind:article OR kind:post')).stdout), documents);
        return { crawl };
      }),
    api: (folder, count) =>
      onWeb(count, ({ urls, documents, maxPages }, site) =>
        withApi(folder, async ({ call, until, time }) => {
          const crawl = await time(async () => {
            const sources = urls.map((url) => ({ url, options: { maxPages } }));
            while (sources.length) await call('POST', '/api/sources', { sources: sources.splice(0, SOURCES_A_CALL) });
            while (site.requests.length < urls.length) await sleep(100);
            await until<Source>(`/api/sources/${urls.length}`, ({ lastRun }) => !!lastRun?.finishedAt);
            await until<{ count: number }>('/api/documents/count', (stored) => stored.count === documents);
          });
          return { crawl, 'list of sources': await time(() => call('GET', '/api/sources')) };
        }),
      ),
  };
}

function serveArticles(site: Site, count: number): void {
  const texts = articles(count);
  site.pages.set('*', ({ path }) => pageOf(texts[numberIn(path) % count] as (typeof texts)[number]));
}

const numberIn = (path: string): number => Number(/\d+/.exec(path)?.[0] ?? 0);

export const sitemap = crawlOf(50_000, 'sitemap entries', (site, count) => {
  const entries = upTo(count).map((i) => {
    const changed = new Date(Date.now() - i * 600_000).toISOString();
    return `<url><loc>${site.url(`/news/${100_000 + i}.html`)}</loc><lastmod>${changed}</lastmod></url>`;
  });
  site.pages.set('/sitemap.xml', {
    headers: { 'content-type': 'text/xml' },
    body: `<urlset>${entries.join('')}</urlset>`,
  });
  serveArticles(site, 100);
  return { urls: [site.url('/sitemap.xml')], documents: FETCHED_ENTRIES, maxPages: FETCHED_ENTRIES + 1 };
});

export const sources = crawlOf(5000, 'sources of one article each', (site, count) => {
  const origins = upTo(count).map((i) => `http://site${i}.localhost:${site.port}`);
  site.pages.set('/feed', ({ headers: { host = '' } }) => feedOf([`http://${host}/news/${numberIn(host)}.html`]));
  serveArticles(site, count);
  return { urls: origins.map((origin) => `${origin}/feed`), documents: count };
});

function threadOf(postsAPage: number): (site: Site, count: number) => Web {
  return (site, count) => {
    const posts = articles(count).map(({ text = '' }, i) => {
      const time = new Date(Date.UTC(2024, 2, 1) + i * 60_000).toISOString().slice(0, 16).replace('T', ' ');
      return `<div class="post" id="post_${7000 + i}"><a class="author" href="/space-uid-${i % 97}.html">用户${i % 97}</a>
<em>发表于 ${time}</em><div class="message">${text.slice(0, 40 + (i % 9) * 20)}</div></div>`;
    });
    for (let page = 1; posts.length; page++) {
      const shown = posts.splice(0, postsAPage).join('');
      const next = posts.length ? `<div class="pages"><a href="/thread-101-${page + 1}-1.html">下一页</a></div>` : '';
      site.pages.set(
        `/thread-101-${page}-1.html`,
        `<title>东街的停车问题</title><h1>东街的停车问题</h1><div id="postlist">${shown}</div>${next}`,
      );
    }
    return { urls: [site.url('/thread-101-1-1.html')], documents: count };
  };
}

export const pagedThread = crawlOf(5000, 'posts of a thread, 20 to a page', threadOf(20));
export const longThread = crawlOf(5000, 'posts on one page', threadOf(Number.POSITIVE_INFINITY));
