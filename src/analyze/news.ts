import { DAY_MS, HOUR_MS } from '../text/zone.ts';

/** What is known of when a document appeared. */
export interface Sighting {
  /** The latest that it can have been published, if it says. */
  publishedBy?: number;
  fetchedAt: number;
  /** When its source was added, and when that source's first crawl had fetched all that it found. */
  watchedSince: number;
  caughtUpAt?: number;
}

/** A first crawl finds a site's whole past, and only the last hour of that is news. */
const FIRST_CRAWL_MS = HOUR_MS;
/** Feeds and search engines list some articles late. */
const LATE_MS = 2 * DAY_MS;
/** After an outage, this much of what was missed still alerts. */
const MISSED_MS = 7 * DAY_MS;

/** Whether a document is new to the world, and not only to the store. */
export function isNews({ publishedBy, fetchedAt, watchedSince, caughtUpAt }: Sighting, now: number): boolean {
  const pastFirstCrawl = caughtUpAt !== undefined && fetchedAt > caughtUpAt;
  const age = now - (publishedBy ?? fetchedAt);
  if (age > MISSED_MS) return false;
  if (publishedBy === undefined) return pastFirstCrawl;
  return publishedBy >= watchedSince - FIRST_CRAWL_MS || (pastFirstCrawl && age <= LATE_MS);
}
