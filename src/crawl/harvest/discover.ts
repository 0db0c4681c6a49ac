import type { PageHints } from '../../domain/reading.ts';
import type { Section } from '../../domain/source.ts';
import { weightOf } from '../../extract/records/layout.ts';
import { parseRobots } from '../../net/robots.ts';
import { sameSite } from '../scope.ts';
import { cleanUrl, parseUrl, urlKey } from '../url.ts';
import { firstPageOf, folderOf, isDetour, isFile, isHome, isStoryLike } from './addresses.ts';
import type { Candidate, Place } from './links.ts';

const MAX_SECTIONS = 60;
const MAX_FEEDS = 3;
const MAX_SITEMAPS = 5;

/** In letters; a Han character counts as two. */
const MAX_NAME_WEIGHT = 24;

const NO_NEWS_NAME =
  /^(?:about|contact|privacy|terms|cookie|help|faq|advertis|subscri|careers|log ?in|sign ?(?:in|up)|register|search|site ?map|newsletter|shop\b|rss|accessibility|legal|donate|my account|next|previous|older|\d+$)|关于|關於|联系|聯[絡繫]|登[录錄入陆]|[注註][册冊]|版[权權]|隐私|隱私|[广廣]告|招聘|[订訂][阅閱]|投稿|[网網]站地[图圖]|搜索|[检檢]索|[帮幫]助|[声聲]明|[举舉][报報]|用[户戶][协協][议議]|商[务務]合作|[导導]航|客户端|下[载載]|设为|收藏|[上下末尾]一?[页頁]/i;
const NO_NEWS_PATH =
  /\/(?:about|contact|privacy|terms|help|ads?|advertis\w+|subscribe|account|share|tags?|calendar|feeds?|rss|cdn-cgi)(?:-\w+)?(?:$|[/.])|\.xml$|\/(?:19|20)\d\d(?:[/-]?\d\d?){0,2}\/?$/i;
const NO_NAME = /^\P{L}*(?:more|all|see all|view all|更多|查看更多)?\P{L}*$/iu;

function isSection(url: URL, text: string): boolean {
  if (!text || weightOf(text) > MAX_NAME_WEIGHT || NO_NEWS_NAME.test(text) || NO_NEWS_PATH.test(url.pathname))
    return false;
  return !isStoryLike(url) && !isDetour(url) && !isFile(url) && firstPageOf(url) === cleanUrl(url);
}

/** The sections that a front page links to. A channel's front page offers only those inside it. */
export function sectionsOf({ url: page }: Place, { anchors = [], items = [] }: PageHints): Section[] {
  const taken = new Set([page, ...items.flatMap(({ url }) => parseUrl(url) ?? [])].map(urlKey));
  const isOwn = (url: URL): boolean =>
    isHome(page)
      ? url.host === page.host
        ? !isHome(url)
        : sameSite(url, page) && url.hostname.endsWith(page.hostname.replace(/^www\./, '.'))
      : url.href.startsWith(folderOf(page));
  const sections = new Map<string, Section>();
  for (const { url: address, text } of anchors) {
    const url = parseUrl(address);
    if (!url || !isOwn(url) || taken.has(urlKey(url)) || !isSection(url, text)) continue;
    const known = sections.get(urlKey(url));
    if (!known || NO_NAME.test(known.name)) sections.set(urlKey(url), { url: cleanUrl(url), name: text });
  }
  return [...sections.values()].slice(0, MAX_SECTIONS);
}

/** A front page's feeds and its site's sitemaps. Any other page takes only those in its own folder. */
export function syndicationOf({ url: page }: Place, hints: PageHints, robots = ''): Candidate[] {
  const isOwn = (url: string): boolean =>
    isHome(page) || (!page.search && url.startsWith(folderOf(page)) && folderOf(page) !== `${page.origin}/`);
  const feeds = (hints.feeds ?? []).filter((url) => !/comment/i.test(url) && isOwn(url));
  // WordPress offers one feed in several formats.
  const distinct = feeds.filter((url) => !feeds.some((other) => other !== url && url.startsWith(other)));
  const isNews = (url: string): number => Number(/news[^/]*$/i.test(url));
  const sitemaps = parseRobots(page.href, robots)
    .sitemaps.filter(isOwn)
    .sort((a, b) => isNews(b) - isNews(a));
  const hub = { role: 'feed', leads: true, sameLevel: true } as const;
  const found: Candidate[] = [
    ...distinct.slice(0, MAX_FEEDS).map((url) => ({ url, anySite: true, ...hub })),
    ...sitemaps.slice(0, MAX_SITEMAPS).map((url) => ({ url, ...hub })),
  ];
  return sitemaps.length || !isHome(page)
    ? found
    : [...found, { url: `${page.origin}/sitemap.xml`, ...hub, role: 'guess' }];
}
