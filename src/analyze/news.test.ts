import { expect, test } from 'vitest';
import { HOUR_MS } from '../text/zone.ts';
import { isNews } from './news.ts';

const now = Date.UTC(2025, 0, 1);
const ago = (hours?: number) => (hours === undefined ? undefined : now - hours * HOUR_MS);

// Each is in hours before now.
test.each([
  ['published minutes before a first crawl', 0.5, 0, undefined, true],
  ['published hours before a first crawl', 5, 0, undefined, false],
  ['undated, in a first crawl', undefined, 0, undefined, false],
  ['undated, after it', undefined, 9, 8, true],
  ['listed late by a feed', 20, 9, 8, true],
  ['missed during an outage of days', 100, 900, 899, true],
  ['brought up from the archive', 500, 900, 899, false],
])('%s', (_, published, added, caughtUp, news) => {
  const sighting = {
    publishedBy: ago(published),
    fetchedAt: now,
    watchedSince: ago(added)!,
    caughtUpAt: ago(caughtUp),
  };
  expect(isNews(sighting, now)).toBe(news);
});
