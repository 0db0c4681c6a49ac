import { entryDocument } from '../../crawl/harvest/article.ts';
import { type Extracted, harvestPage, needsAnchors, nothingFrom } from '../../crawl/harvest/harvest.ts';
import type { ArchivedPage, Harvest, PreparedDocument, UnservedEntry } from '../../domain/frontier.ts';
import { MAX_FEED_BYTES, MAX_PAGE_BYTES } from '../../domain/limits.ts';
import { Problem } from '../../domain/problem.ts';
import type { PageHints, RawPage } from '../../domain/reading.ts';
import type { Focus } from '../../domain/topic.ts';
import { extract } from '../../extract/index.ts';
import { inflate } from '../../net/body.ts';
import type { Focusing } from './focus.ts';

const connectors = (): Promise<typeof import('../../crawl/connectors/harvest.ts')> =>
  import('../../crawl/connectors/harvest.ts');

export function rawOf({ url, fetchedAt, contentType, encoding, body }: ArchivedPage): RawPage {
  const bytes = inflate(body, encoding, contentType?.includes('text/html') ? MAX_PAGE_BYTES : MAX_FEED_BYTES);
  return { bytes, url, contentType, fetchedAt };
}

export function extracted(page: ArchivedPage): Extracted {
  const { role, source } = page.origin ?? {};
  const onForum = role === 'thread' || (role === 'item' && source?.kind === 'forum');
  return { ...page, ...extract(rawOf(page), { ...source?.options, anchors: needsAnchors(page), onForum }) };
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

async function focused(harvest: Harvest, page: ArchivedPage, focusing?: Focusing, hints?: PageHints): Promise<Harvest> {
  const { url, origin, fetchedAt } = page;
  const focus = origin?.source.options.focus;
  if (!focus || !focusing) return harvest;
  const { focusHarvest, judgeOf } = await import('./focus.ts');
  const judge = judgeOf(focus, focusing);
  return judge ? focusHarvest(harvest, { url: new URL(url), origin, fetchedAt }, focus, judge, hints) : harvest;
}

async function readPage(page: ArchivedPage, timezone: string, focusing?: Focusing): Promise<Harvest> {
  const { url, origin, parts = [] } = page;
  try {
    if (origin?.via)
      return await focused(
        await (await connectors()).harvestReply(rawOf(page), origin, origin.via, timezone),
        page,
        focusing,
      );
    const extraction = extracted(page);
    if (origin?.seed && extraction.hints.engine === 'discourse') {
      const forum = (await connectors()).harvestDiscourseHome(url, origin, extraction);
      if (forum) return forum;
    }
    const others = parts.flatMap((part) => (part.id === page.id ? extraction : extractedPart(part)));
    const harvest = harvestPage(extraction, origin?.source.options.timezone ?? timezone, others);
    return await focused(harvest, page, focusing, extraction.hints);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return nothingFrom(error.data.kind === 'too-large' ? 'too-large' : 'unreadable', error.data.message);
  }
}

/** `timezone` places the times and days that neither the page nor its source does. */
export async function readPages(pages: ArchivedPage[], timezone: string, focusing?: Focusing): Promise<Harvest[]> {
  const harvests: Harvest[] = [];
  // A harvest's strings are slices of its page. A copy lets the page go now, while that costs the collector nothing.
  for (const page of pages) harvests.push(structuredClone(await readPage(page, timezone, focusing)));
  return harvests;
}

/** Gives nothing for an entry that is off its source's topic. */
export async function readEntries(
  entries: (UnservedEntry & { focus?: Focus })[],
  timezone: string,
  focusing?: Focusing,
): Promise<(PreparedDocument | undefined)[]> {
  const judgeOf = focusing && (await import('./focus.ts')).judgeOf;
  return entries.map((entry) => {
    const document = entryDocument(entry, timezone);
    const judge = entry.focus && focusing && judgeOf?.(entry.focus, focusing);
    return judge && judge(document) < 1 ? undefined : document;
  });
}
