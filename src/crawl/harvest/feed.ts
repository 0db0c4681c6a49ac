import type { Harvest } from '../../domain/frontier.ts';
import type { FeedReading, PageHints } from '../../domain/reading.ts';
import { DAY_MS, MINUTE_MS } from '../../text/zone.ts';
import { parseUrl } from '../url.ts';
import { isFile, isHome } from './addresses.ts';
import { type Candidate, chooseLinks, instantOrNothing, type Place } from './links.ts';

/** A sitemap that changed within this time may change again without its index saying so. */
const LIVE_MS = 2 * DAY_MS;

/** So many entries that all changed this very minute are stamped by a program. */
const MIN_STAMPED = 20;

/** The sitemaps of a site's tags and authors list no articles. */
const NO_ARTICLES =
  /(?:^|[/_-])(?:tags?|post_tag|authors?|users|category|categories|taxonomies|attachment)(?:[_-]sitemap\d*|[_-][\w-]*\d)?\.xml/i;

function isStamped(times: (number | undefined)[], now: number): boolean {
  return times.length >= MIN_STAMPED && times.every((time) => time && Math.abs(now - time) < 2 * MINUTE_MS);
}

function sitemapIn(url: string, changed: number | undefined, now: number): Partial<Candidate> {
  const isLive = !changed || changed > now - LIVE_MS;
  // A last fetch turns a live sitemap into an archive.
  const signature = changed ? `${changed} ${isLive}` : undefined;
  const unwanted = NO_ARTICLES.test(url);
  return {
    role: isLive ? 'feed' : 'archive',
    signature,
    signedBy: undefined,
    context: undefined,
    leads: true,
    unwanted,
  };
}

/** The entries of a feed or a sitemap, or the sitemaps of an index. */
export function harvestFeed(place: Place, { entries }: FeedReading, hints: PageHints): Harvest {
  const { origin, fetchedAt } = place;
  const isSitemap = !!hints.feedFormat?.startsWith('sitemap');
  const changes = entries.map(({ published }, i) => instantOrNothing(hints.entries?.[i]?.updated ?? published));
  const stamped = isStamped(changes, fetchedAt);
  const candidates = entries.map(({ url, title, published }, i): Candidate => {
    const changed = changes[i];
    const parsed = isSitemap ? parseUrl(url) : undefined;
    const entry: Candidate = {
      url,
      time: instantOrNothing(published),
      anySite: !isSitemap,
      unwanted: !!parsed && (isHome(parsed) || isFile(parsed)),
      signature: changed && !stamped ? new Date(changed).toISOString() : undefined,
      signedBy: isSitemap ? 'sitemap' : 'feed',
      context: { title, published: stamped && isSitemap ? undefined : published, ...hints.entries?.[i] },
    };
    return hints.feedFormat === 'sitemap-index' ? { ...entry, ...sitemapIn(url, changed, fetchedAt) } : entry;
  });
  const role = origin.role === 'archive' || origin.seed ? undefined : 'feed';
  const found = chooseLinks(place, candidates);
  if (hints.linkless) found.drops.unreadable = hints.linkless;
  return { documents: [], role, ...found };
}
