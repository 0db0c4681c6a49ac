import type { ArchivedPage, Harvest } from '../../domain/frontier.ts';
import type { Message } from '../../domain/problem.ts';
import type { Extraction } from '../../domain/reading.ts';
import type { DropReason, SourceKind } from '../../domain/source.ts';
import { isHome } from './addresses.ts';
import { articleDocument, continues, harvestArticle, type Part } from './article.ts';
import { harvestFeed } from './feed.ts';
import { chooseLinks, type Place } from './links.ts';
import { harvestList, isStray } from './list.ts';
import { harvestThread, postDocuments } from './thread.ts';

const MAX_REFRESHES = 5;

/** A page with more to say than this is no mere signpost. */
const MAX_SIGNPOST_LENGTH = 200;

/** An archived page, and what it says. */
export type Extracted = Omit<ArchivedPage, 'body' | 'parts'> & Extraction;

export function nothingFrom(reason: DropReason, error: Message): Harvest {
  return { documents: [], links: [], drops: { [reason]: 1 }, error };
}

function unreadable(reason: string): Harvest {
  return nothingFrom('unreadable', {
    en: `The page holds no article, thread, list or feed (${reason}).`,
    zh: `该网页不是文章、帖子、列表或订阅源（${reason}）。`,
  });
}

const STRAY: Message = {
  en: 'The page reads as a list where an article was expected, so its links were not followed.',
  zh: '此处应为文章，却被识别为列表，因此没有跟随其中的链接。',
};

/** Whether reading a page should list all its links, which only discovery and focused sources need. */
export function needsAnchors({ origin }: Pick<ArchivedPage, 'origin'>): boolean {
  if (origin?.source.options.focus) return true;
  return !!origin && (origin.seed || !!origin.context.home || origin.role === 'section' || origin.role === 'board');
}

/** A meta refresh is a redirect: its target takes the page's place. */
function refreshed(place: Place, { reading, hints }: Extraction): Harvest | undefined {
  const { seed, role, context, parentId } = place.origin;
  const refreshes = (context.refreshes ?? 0) + 1;
  const isSignpost =
    reading.kind === 'other' || (reading.kind === 'article' && reading.text.length < MAX_SIGNPOST_LENGTH);
  if (!hints.refresh || !isSignpost || refreshes > MAX_REFRESHES) return undefined;
  const home = seed || context.home;
  const target = {
    url: hints.refresh,
    role: home ? 'feed' : role,
    parentId,
    context: { ...context, refreshes, home },
  } as const;
  const found = chooseLinks(place, [{ ...target, anySite: true, leads: true, sameLevel: true }]);
  return { documents: [], role: 'item', ...found };
}

function partOf({ id, url, origin, fetchedAt, reading, hints }: Extracted): Part[] {
  return origin && reading.kind === 'article'
    ? [{ pageId: id, url: new URL(url), origin, fetchedAt, reading, hints }]
    : [];
}

function fromArticle(current: Part, pages: Extracted[], timezone: string): Harvest {
  const { role, context } = current.origin;
  // A menu leads to "About us" as well as to sections.
  if (role === 'guess' || (role === 'section' && !current.reading.published && !context.home))
    return { documents: [], links: [], drops: { scope: 1 }, skipped: [current.url.href], role: 'item' };
  const known = pages.flatMap(partOf).map((part) => (part.origin.urlId === current.origin.urlId ? current : part));
  const [first] = known;
  const parts = first?.origin.role === 'opening' ? known.filter((part) => continues(first, part)) : [];
  const isJoined = parts.includes(current) && (current !== first || !!current.reading.next);
  const harvest = harvestArticle(current, isJoined ? parts : [current], timezone);
  return role === 'part' && !isJoined ? { ...harvest, role: undefined, next: undefined } : harvest;
}

function harvestOf(page: Extracted, place: Place, parts: Extracted[], timezone: string): Harvest {
  const { reading, hints, robots } = page;
  const { seed, context } = place.origin;
  if (reading.kind === 'feed') return harvestFeed(place, reading, hints);
  if (reading.kind === 'thread') return harvestThread(place, reading, hints, timezone);
  if (reading.kind === 'list' && place.origin.role !== 'guess')
    return isStray(place, reading, hints)
      ? nothingFrom('unreadable', STRAY)
      : harvestList(place, reading, hints, robots);
  // A front page that shows no list, as one that scripts draw, may still lead to sections, feeds and sitemaps.
  if (
    (seed || context.home) &&
    isHome(place.url) &&
    !(reading.kind === 'article' && reading.published && !hints.feeds)
  ) {
    const front = harvestList(place, { kind: 'list', links: [] }, hints, robots);
    if (front.links.some(({ role }) => role !== 'guess')) return front;
  }
  const [part] = partOf(page);
  return part
    ? fromArticle(part, parts, timezone)
    : unreadable(reading.kind === 'other' ? reading.reason : reading.kind);
}

function kindOf({ reading, hints }: Extraction): SourceKind {
  if (reading.kind !== 'feed') return 'page';
  return hints.feedFormat?.startsWith('sitemap') ? 'sitemap' : 'feed';
}

/** The documents of a page that no source led to, such as an imported one. */
function harvestAlone({ url, reading, hints }: Extracted, timezone: string): Harvest {
  const nothing = { documents: [], links: [], drops: {} };
  if (reading.kind === 'article')
    return { ...nothing, documents: [articleDocument(new URL(url), reading, {}, timezone)] };
  if (reading.kind === 'thread')
    return { ...nothing, documents: postDocuments(new URL(url), reading, hints, {}, timezone) };
  return reading.kind === 'other' ? unreadable(reading.reason) : nothing;
}

/** Decides what to store from a page and where to go next. `parts` are the pages of the long article that it belongs to. */
export function harvestPage(page: Extracted, timezone: string, parts: Extracted[] = []): Harvest {
  const { origin, fetchedAt } = page;
  if (!origin) return harvestAlone(page, timezone);
  const place = { url: new URL(page.url), origin, fetchedAt };
  const redirect = refreshed(place, page);
  if (redirect) return redirect;
  const harvest = harvestOf(page, place, parts, timezone);
  const isOwn = (origin.seed || origin.context.home) && !harvest.error;
  const identified = harvest.identified ?? (isOwn ? { kind: kindOf(page), name: page.hints.title } : undefined);
  return { ...harvest, identified, failedRules: page.hints.failedRules };
}
