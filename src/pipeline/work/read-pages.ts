import { harvestPage, nothingFrom } from '../../crawl/harvest/harvest.ts';
import type { ArchivedPage, Harvest } from '../../domain/frontier.ts';
import { MAX_FEED_BYTES, MAX_PAGE_BYTES } from '../../domain/limits.ts';
import { Problem } from '../../domain/problem.ts';
import { extract } from '../../extract/index.ts';
import { inflate } from '../../net/body.ts';

function readPage({ url, fetchedAt, contentType, encoding, body, origin }: ArchivedPage, timezone: string): Harvest {
  const options = origin?.source.options ?? {};
  try {
    const bytes = inflate(body, encoding, contentType?.includes('text/html') ? MAX_PAGE_BYTES : MAX_FEED_BYTES);
    const extraction = extract({ bytes, url, contentType, fetchedAt }, options);
    return harvestPage(url, origin, extraction, options.timezone ?? timezone);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return nothingFrom(error.data.kind === 'too-large' ? 'too-large' : 'unreadable', error.data.message);
  }
}

/** `timezone` places the times and days that neither the page nor its source does. */
export function readPages(pages: ArchivedPage[], timezone: string): Harvest[] {
  return pages.map((page) => readPage(page, timezone));
}
