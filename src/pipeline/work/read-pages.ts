import { entryDocument } from '../../crawl/harvest/article.ts';
import { type Extracted, harvestPage, needsAnchors, nothingFrom } from '../../crawl/harvest/harvest.ts';
import type { ArchivedPage, Harvest, PreparedDocument, UnservedEntry } from '../../domain/frontier.ts';
import { MAX_FEED_BYTES, MAX_PAGE_BYTES } from '../../domain/limits.ts';
import { Problem } from '../../domain/problem.ts';
import type { RawPage } from '../../domain/reading.ts';
import { extract } from '../../extract/index.ts';
import { inflate } from '../../net/body.ts';

const connectors = (): Promise<typeof import('../../crawl/connectors/harvest.ts')> =>
  import('../../crawl/connectors/harvest.ts');

export function rawOf({ url, fetchedAt, contentType, encoding, body }: ArchivedPage): RawPage {
  const bytes = inflate(body, encoding, contentType?.includes('text/html') ? MAX_PAGE_BYTES : MAX_FEED_BYTES);
  return { bytes, url, contentType, fetchedAt };
}

export function extracted(page: ArchivedPage): Extracted {
  return { ...page, ...extract(rawOf(page), { ...page.origin?.source.options, anchors: needsAnchors(page) }) };
}

/** One page of a long article that cannot be read does not lose the others. */
function extractedPart(part: ArchivedPage): Extracted[] {
  try {
    return [extracted(part)];
  } catch (error) {
    if (error instanceof Problem) return [];
    throw error;
  }
}

async function readPage(page: ArchivedPage, timezone: string): Promise<Harvest> {
  const { url, origin, parts = [] } = page;
  try {
    if (origin?.via) return (await connectors()).harvestReply(rawOf(page), origin, origin.via, timezone);
    const extraction = extracted(page);
    if (origin?.seed && extraction.hints.engine === 'discourse') {
      const forum = (await connectors()).harvestDiscourseHome(url, origin, extraction);
      if (forum) return forum;
    }
    const others = parts.flatMap((part) => (part.id === page.id ? extraction : extractedPart(part)));
    return harvestPage(extraction, origin?.source.options.timezone ?? timezone, others);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return nothingFrom(error.data.kind === 'too-large' ? 'too-large' : 'unreadable', error.data.message);
  }
}

/** `timezone` places the times and days that neither the page nor its source does. */
export function readPages(pages: ArchivedPage[], timezone: string): Promise<Harvest[]> {
  return Promise.all(pages.map((page) => readPage(page, timezone)));
}

export function readEntries(entries: UnservedEntry[], timezone: string): PreparedDocument[] {
  return entries.map((entry) => entryDocument(entry, timezone));
}
