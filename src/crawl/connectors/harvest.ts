import type { Harvest, Link, PageOrigin } from '../../domain/frontier.ts';
import type { RawPage } from '../../domain/reading.ts';
import type { ServiceKind } from '../../domain/service.ts';
import type { Via } from '../../domain/source.ts';
import { isWanted } from '../scope.ts';
import { linkTo } from '../url.ts';
import type { Result } from './connector.ts';
import { harvestDiscourse } from './discourse.ts';
import { mergeResults } from './results.ts';
import { serviceLink } from './seeds.ts';
import { CONNECTORS } from './services/index.ts';
import { postDocuments } from './values.ts';

export { harvestDiscourseHome } from './discourse.ts';

/** Ends a service that offers another page for ever. */
const MAX_PAGES = 100;

/** Results are fetched newest first, and each place down an engine's list counts as this much older. */
const SECONDS_A_PLACE = 600;

function linksTo(results: Result[], fetchedAt: number): Link[] {
  return mergeResults([{ name: '', results }]).map(({ url, title, text, published }, place) => {
    const seconds = Math.round(Math.min(Date.parse(published ?? '') || fetchedAt, fetchedAt) / 1000);
    return linkTo(new URL(url), {
      depth: 1,
      rank: place * SECONDS_A_PLACE - seconds,
      context: { title, text, published },
    });
  });
}

/** Reads an API's answer, as `callConnector` archived it. */
export function harvestReply(
  { bytes, url = '', fetchedAt }: RawPage,
  origin: PageOrigin,
  via: Via,
  timezone: string,
): Harvest {
  const text = new TextDecoder().decode(bytes);
  if (!via.service) return harvestDiscourse(text, new URL(url), origin, timezone);
  const { read, firstPages } = CONNECTORS[via.connector as ServiceKind];
  const paging = Object.fromEntries(new URL(url).searchParams);
  const { results = [], posts = [], next, cursor } = read(text, { url, paging, fetchedAt });
  const found = linksTo(results, fetchedAt);
  const links = found.filter((link) => isWanted(new URL(link.url), origin.source.options, true));
  const drops = { scope: found.length - links.length };
  const round = Number(paging.round ?? 0) + 1;
  // The next page is committed together with the cursor, so a crash leaves no gap between them.
  if (next && round < (paging.since ? MAX_PAGES : firstPages)) {
    const query = new URLSearchParams({ ...paging, ...next, round: String(round) });
    links.push(serviceLink(origin.source.id, via, new URL(`?${query}`, url), origin.rank));
  }
  return { documents: postDocuments(posts, timezone), links, drops, cursor };
}
