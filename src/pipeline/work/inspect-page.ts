import { harvestPage } from '../../crawl/harvest/harvest.ts';
import { type ArchivedPage, isHub, type PageOrigin } from '../../domain/frontier.ts';
import type { Inspection } from '../../domain/inspection.ts';
import { Problem } from '../../domain/problem.ts';
import type { Reading } from '../../domain/reading.ts';
import type { SourceOptions } from '../../domain/source.ts';
import { editablePage, type Suggestion } from '../../extract/rules/editor.ts';
import { extracted, rawOf } from './read-pages.ts';

const LINKS_SHOWN = 100;

function shortened(reading: Reading): Reading {
  if (reading.kind === 'feed') return { ...reading, entries: reading.entries.slice(0, LINKS_SHOWN) };
  return reading.kind === 'list' ? { ...reading, links: reading.links.slice(0, LINKS_SHOWN) } : reading;
}

function inspect(page: ArchivedPage, options: SourceOptions, timezone: string): Omit<Inspection, 'pageId' | 'url'> {
  const { url, fetchedAt } = page;
  const source = { id: 0, url, kind: 'unknown', options } as const;
  const origin: PageOrigin = {
    urlId: 0,
    url,
    role: 'item',
    seed: true,
    depth: 0,
    rank: -fetchedAt / 1000,
    context: {},
    source,
  };
  const extraction = extracted({ ...page, origin });
  const { identified, links, next, documents, failedRules, error } = harvestPage(
    extraction,
    options.timezone ?? timezone,
  );
  const titles = new Map(extraction.hints.items?.map((item) => [item.url, item.text]));
  const items = links.filter(
    ({ role }) => role !== 'guess' && role !== 'feed' && role !== 'archive' && (!isHub(role) || extraction.hints.board),
  );
  return {
    kind: identified?.kind ?? 'unknown',
    name: identified?.name,
    reading: shortened(extraction.reading),
    sections: identified?.sections ?? [],
    feeds: links.flatMap(({ role, url }) => (role === 'feed' || role === 'archive' ? url : [])).slice(0, LINKS_SHOWN),
    links: items.slice(0, LINKS_SHOWN).map(({ url, context }) => ({ url, title: context?.title ?? titles.get(url) })),
    linkCount: items.length,
    next: next?.url,
    documents: documents.map(({ kind, url, title, author, published, source, image, text }) => ({
      kind,
      url,
      title,
      author,
      published,
      source,
      image,
      text,
    })),
    failedRules,
    error,
  };
}

/** Reads a page as a crawl with these options would, and stores nothing. */
export function inspectPage(page: ArchivedPage, options: SourceOptions, timezone: string): Inspection {
  const known = { pageId: page.id, url: page.url };
  try {
    return { ...known, ...inspect(page, options, timezone) };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return {
      ...known,
      kind: 'unknown',
      sections: [],
      feeds: [],
      links: [],
      linkCount: 0,
      documents: [],
      error: error.data.message,
    };
  }
}

export function copyPage(page: ArchivedPage, encoding?: string): string {
  return editablePage(rawOf(page), encoding).copy();
}

export function suggestFor(page: ArchivedPage, element: number, encoding?: string): Suggestion {
  return editablePage(rawOf(page), encoding).suggest(element);
}

export function matchSelector(page: ArchivedPage, selector: string, encoding?: string): number[] {
  return editablePage(rawOf(page), encoding).matches(selector);
}
