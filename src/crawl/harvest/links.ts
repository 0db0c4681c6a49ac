import type { Harvest, Link, PageOrigin } from '../../domain/frontier.ts';
import { SOURCE_DEFAULTS } from '../../domain/source.ts';
import { rankAt, timeOf } from '../rank.ts';
import { isWanted, sameSite } from '../scope.ts';
import { linkTo, parseUrl } from '../url.ts';

/** A pager that keeps offering pages with nothing new on them is a calendar or a trap. */
const MAX_BARREN_PAGES = 3;
const SKIPPED_SHOWN = 5;

/** A page that has been read, and how the crawl came to it. */
export interface Place {
  url: URL;
  origin: PageOrigin;
  fetchedAt: number;
}

export interface Candidate extends Omit<Link, 'key' | 'host' | 'depth' | 'rank'> {
  /** When it was published or last changed. By default it is as old as the page that lists it. */
  time?: number;
  /** A feed vouches for its entries, on whichever site they are. */
  anySite?: boolean;
  /** Whether it is known to be out of scope. */
  unwanted?: boolean;
  /** Whether it leads to documents, and is none itself. */
  leads?: boolean;
  /** Whether it is only another view of this page's level, as a site's feed is. */
  sameLevel?: boolean;
}

export type Found = Pick<Harvest, 'links' | 'drops' | 'skipped'>;

/** A source's address may redirect to the site's real home. */
function isOnSite(url: URL, place: Place): boolean {
  if (sameSite(place.url, url)) return true;
  const home = parseUrl(place.origin.source.url);
  return !!home && sameSite(home, url);
}

/** Keeps the candidates that are in the source's scope, each once. */
export function chooseLinks(place: Place, candidates: Candidate[]): Found {
  const { origin, fetchedAt } = place;
  const { options } = origin.source;
  const links = new Map<string, Link>();
  const skipped: string[] = [];
  for (const { url: address, time = timeOf(origin), anySite, unwanted, leads, sameLevel, ...rest } of candidates) {
    const url = parseUrl(address);
    const depth = origin.depth + Number(!sameLevel);
    const inReach = !unwanted && depth <= (options.maxDepth ?? SOURCE_DEFAULTS.maxDepth);
    if (url && inReach && (anySite || isOnSite(url, place)) && isWanted(url, options, !leads)) {
      const link = linkTo(url, { ...rest, depth, rank: rankAt(Math.min(time, fetchedAt), depth, options) });
      if (!links.has(link.key)) links.set(link.key, link);
    } else skipped.push(address);
  }
  const shown = skipped.slice(0, SKIPPED_SHOWN).map((address) => address.slice(0, 500));
  return { links: [...links.values()], drops: { scope: skipped.length }, skipped: shown };
}

/** The page after this one, unless too many before it brought nothing. */
export function nextLink(place: Place, url: string | undefined, candidate: Omit<Candidate, 'url'>): Link | undefined {
  const barren = (place.origin.context.barren ?? 0) + 1;
  if (!url || barren > MAX_BARREN_PAGES + 1) return undefined;
  const context = { barren, ...candidate.context };
  return chooseLinks(place, [{ ...candidate, url, context, leads: true, sameLevel: true }]).links[0];
}

export function instantOrNothing(published: string | undefined): number | undefined {
  return Date.parse(published ?? '') || undefined;
}
