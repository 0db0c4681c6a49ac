import type { Harvest, Link, LinkContext, PageOrigin } from '../../domain/frontier.ts';
import { SOURCE_DEFAULTS } from '../../domain/source.ts';
import { sameSite } from '../scope.ts';
import { linkTo, parseUrl } from '../url.ts';

/** A pager that keeps offering pages with nothing new on them is a calendar or a trap. */
const MAX_BARREN_PAGES = 2;

export interface Candidate {
  url: string;
  signature?: string;
  context?: LinkContext;
}

/** Newest first. What has no date of its own is taken to be as old as the page that lists it. */
function rankOf({ context }: Candidate, origin: PageOrigin): number {
  const publishedAt = Date.parse(context?.published ?? '');
  return Number.isNaN(publishedAt) ? origin.rank : -Math.round(publishedAt / 1000);
}

/** Chooses the links to follow from a page. A feed vouches for its entries, on whichever site they are. */
export function chooseLinks(
  pageUrl: URL,
  origin: PageOrigin,
  found: { candidates: Candidate[]; next?: string; anySite?: boolean },
): Pick<Harvest, 'links' | 'next' | 'drops'> {
  const { depth, source, context } = origin;
  // A source's address may redirect to the site's real home.
  const home = [new URL(source.url), pageUrl];
  const inScope = (url: URL | undefined): url is URL =>
    !!url && (!!found.anySite || home.some((site) => sameSite(site, url)));
  const tooDeep = depth >= (source.options.maxDepth ?? SOURCE_DEFAULTS.maxDepth);

  const links = new Map<string, Link>();
  let scope = 0;
  for (const candidate of found.candidates) {
    const url = parseUrl(candidate.url);
    if (tooDeep || !inScope(url)) {
      scope++;
      continue;
    }
    const { signature } = candidate;
    const link = linkTo(url, {
      depth: depth + 1,
      rank: rankOf(candidate, origin),
      signature,
      context: candidate.context,
    });
    if (!links.has(link.key)) links.set(link.key, link);
  }

  const nextUrl = parseUrl(found.next ?? '');
  const barren = (context.barren ?? 0) + 1;
  const oldest = [...links.values()].at(-1)?.rank ?? origin.rank;
  const next = inScope(nextUrl) ? linkTo(nextUrl, { depth, rank: oldest + 1, context: { barren } }) : undefined;
  return { links: [...links.values()], next: barren > MAX_BARREN_PAGES + 1 ? undefined : next, drops: { scope } };
}
