import type { Anchor, PageHints } from '../domain/reading.ts';
import { lineOf, type Page } from './dom/index.ts';

/** A longer wait is a page that reloads itself or times out, not one that has moved. */
const MAX_REFRESH_SECONDS = 10;
const FEED_TYPE = /(?:rss|atom|rdf)\+xml|feed\+json/i;
const GENERATORS =
  /discourse|discuz|wordpress|phpwind|phpbb|vbulletin|xenforo|mybb|nodebb|flarum|drupal|joomla|ghost|blogger|mediawiki|typo3|hugo|hexo|jekyll/i;

export function engineOf(page: Page): string | undefined {
  for (const meta of page.all('meta')) {
    const name = meta.attr('name')?.toLowerCase() === 'generator' && meta.attr('content')?.match(GENERATORS)?.[0];
    if (name) return name.toLowerCase();
  }
  const id = `${page.all('html')[0]?.id} ${page.all('body')[0]?.id}`;
  if (/^(?:XF|XenForo) /.test(id)) return 'xenforo';
  if (id.endsWith(' phpbb')) return 'phpbb';
  if (/ nv_(?:forum|portal)$/.test(id)) return 'discuz';
  if (id.endsWith(' activity-detail')) return 'wechat';
  return page.all('link').some((link) => link.attr('href')?.includes('/wp-content/')) ? 'wordpress' : undefined;
}

function refreshOf(page: Page): string | undefined {
  const meta = page.all('meta').find((element) => element.attr('http-equiv')?.toLowerCase() === 'refresh');
  // One inside <noscript> only turns away browsers without scripts.
  if (!meta || meta.parent?.tag === 'noscript') return undefined;
  const [, seconds, target] = meta.attr('content')?.match(/^\s*([\d.]+)[\s;,]+(?:url\s*=\s*)?["']?([^"']+)/i) ?? [];
  const url = Number(seconds) <= MAX_REFRESH_SECONDS ? page.resolve(target) : undefined;
  return url === page.url ? undefined : url;
}

function feedsOf(page: Page): string[] | undefined {
  const links = page.all('link').filter((link) => FEED_TYPE.test(link.attr('type') ?? ''));
  const urls = links.flatMap((link) => page.resolve(link.attr('href')) ?? []);
  return urls.length ? [...new Set(urls)] : undefined;
}

function anchorsOf(page: Page): Anchor[] {
  return page.all('a').flatMap((link) => {
    const url = page.resolve(link.attr('href'));
    return url ? { url, text: lineOf(link) || (link.attr('title') ?? '') } : [];
  });
}

/** What any HTML page tells the crawler, whatever its kind. */
export function hintsOf(page: Page, engine: string | undefined, anchors = false): PageHints {
  return {
    title: page.title || undefined,
    canonical: page.canonical,
    refresh: refreshOf(page),
    feeds: feedsOf(page),
    engine,
    anchors: anchors ? anchorsOf(page) : undefined,
  };
}
