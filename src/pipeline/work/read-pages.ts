import { harvestPage, nothingFrom } from '../../crawl/harvest/harvest.ts';
import type { ArchivedPage, Harvest } from '../../domain/frontier.ts';
import { MAX_FEED_BYTES, MAX_PAGE_BYTES } from '../../domain/limits.ts';
import { Problem } from '../../domain/problem.ts';
import { extract } from '../../extract/index.ts';
import { inflate } from '../../net/body.ts';

const connectors = (): Promise<typeof import('../../crawl/connectors/harvest.ts')> =>
  import('../../crawl/connectors/harvest.ts');

async function readPage(page: ArchivedPage, timezone: string): Promise<Harvest> {
  const { url, fetchedAt, contentType, encoding, body, origin } = page;
  const options = origin?.source.options ?? {};
  try {
    const bytes = inflate(body, encoding, contentType?.includes('text/html') ? MAX_PAGE_BYTES : MAX_FEED_BYTES);
    const raw = { bytes, url, contentType, fetchedAt };
    if (origin?.via) return (await connectors()).harvestReply(raw, origin, origin.via, timezone);
    const extraction = extract(raw, options);
    if (origin?.seed && extraction.hints.engine === 'discourse') {
      const forum = (await connectors()).harvestDiscourseHome(url, origin, extraction);
      if (forum) return forum;
    }
    return harvestPage(url, origin, extraction, options.timezone ?? timezone);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return nothingFrom(error.data.kind === 'too-large' ? 'too-large' : 'unreadable', error.data.message);
  }
}

/** `timezone` places the times and days that neither the page nor its source does. */
export function readPages(pages: ArchivedPage[], timezone: string): Promise<Harvest[]> {
  return Promise.all(pages.map((page) => readPage(page, timezone)));
}
