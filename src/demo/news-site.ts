import { type Context, Hono } from 'hono';
import { encodeGbk } from './gbk.ts';
import { broadsheet } from './layouts/broadsheet.ts';
import { feed, sitemap } from './layouts/feeds.ts';
import { gazette } from './layouts/gazette.ts';
import type { Edition, Markup } from './layouts/parts.ts';
import { portal } from './layouts/portal.ts';
import type { Article } from './newsroom.ts';
import { type Outlet, SECTIONS, type Section } from './outlets.ts';
import { pageOf } from './paging.ts';
import { drawPicture } from './picture.ts';

const LAYOUTS = { gazette, portal, broadsheet };
const HEADLINES_A_PAGE = 15;
const LATEST = { zh: '滚动新闻', en: 'Latest' };
const XML = { 'content-type': 'application/xml; charset=utf-8' };

/** One outlet's site, which shows each of its articles once its time has come. */
export function createNewsSite(outlet: Outlet, written: Article[], now: () => number): Hono {
  const layout = LAYOUTS[outlet.layout];
  const own = written.filter((article) => article.outlet === outlet);

  function editionFor(c: Context): Edition {
    const articles = own.filter(({ time }) => time <= now());
    const sections = (Object.keys(SECTIONS) as Section[]).filter((name) => articles.some((a) => a.section === name));
    return { outlet, origin: new URL(c.req.url).origin, articles, sections };
  }

  function send(c: Context, markup: Markup | undefined): Response | Promise<Response> {
    if (!markup) return c.notFound();
    if (layout !== gazette) return c.html(markup);
    return c.body(encodeGbk(String(markup)), 200, { 'content-type': 'text/html' });
  }

  function listPage(edition: Edition, path: string): Markup | undefined {
    const [, name, number = '1'] = /^\/(\w+)\/(?:index_(\d+)\.html)?$/.exec(path) ?? [];
    const section = edition.sections.find((candidate) => candidate === name);
    if (!section && name !== 'latest') return undefined;
    const articles = edition.articles.filter((article) => !section || article.section === section);
    const pathOf = (target: number): string => (target === 1 ? `/${name}/` : `/${name}/index_${target}.html`);
    const page = pageOf(articles, HEADLINES_A_PAGE, Number(number), pathOf);
    return page && layout.list(edition, (section ? SECTIONS[section] : LATEST)[outlet.language], page);
  }

  const site = new Hono();
  if (outlet.offers === 'feed') site.get('/feed.xml', (c) => c.body(String(feed(editionFor(c))), 200, XML));
  if (outlet.offers === 'sitemap') site.get('/sitemap.xml', (c) => c.body(String(sitemap(editionFor(c))), 200, XML));
  return site
    .get('/robots.txt', (c) => {
      const rules = ['/ads/', '/login', '/search', '/share'].map((path) => `Disallow: ${path}\n`).join('');
      const map = outlet.offers === 'sitemap' ? `Sitemap: ${new URL('/sitemap.xml', c.req.url)}\n` : '';
      return c.text(`User-agent: *\n${rules}${map}`);
    })
    .get('/images/:file{\\d+\\.png}', (c) =>
      c.body(drawPicture(Number.parseInt(c.req.param('file'), 10)), 200, { 'content-type': 'image/png' }),
    )
    .get('/', (c) => send(c, layout.front(editionFor(c))))
    .get('*', (c) => {
      const edition = editionFor(c);
      const article = edition.articles.find(({ path }) => path === c.req.path);
      return send(c, article ? layout.article(edition, article) : listPage(edition, c.req.path));
    });
}
