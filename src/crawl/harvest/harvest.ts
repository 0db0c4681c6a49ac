import type { Harvest, PageOrigin } from '../../domain/frontier.ts';
import type { Message } from '../../domain/problem.ts';
import type { Extraction } from '../../domain/reading.ts';
import type { DropReason, SourceKind } from '../../domain/source.ts';
import { digestOf } from '../prepare.ts';
import { articleDocument, postDocuments } from './documents.ts';
import { chooseLinks } from './links.ts';

export function nothingFrom(reason: DropReason, error: Message): Harvest {
  return { documents: [], links: [], drops: { [reason]: 1 }, error };
}

function kindOf({ reading, hints }: Extraction): SourceKind {
  if (reading.kind === 'feed') return hints.feedFormat?.startsWith('sitemap') ? 'sitemap' : 'feed';
  if (reading.kind === 'list') return hints.board ? 'forum' : 'site';
  return 'page';
}

function linksOf(url: URL, origin: PageOrigin, extraction: Extraction): Pick<Harvest, 'links' | 'next' | 'drops'> {
  const { reading, hints } = extraction;
  if (reading.kind === 'feed') {
    const candidates = reading.entries.map(({ url, ...entry }, i) => {
      const details = hints.entries?.[i];
      return { url, signature: details?.updated ?? entry.published, context: { ...entry, ...details } };
    });
    return chooseLinks(url, origin, { candidates, anySite: kindOf(extraction) === 'feed' });
  }
  if (reading.kind === 'list') {
    const candidates = reading.links.map((url, i) => {
      const { row, published } = hints.items?.[i] ?? {};
      return {
        url,
        signature: hints.board && row ? digestOf(row) : undefined,
        context: published ? { published } : undefined,
      };
    });
    return chooseLinks(url, origin, { candidates, next: reading.next });
  }
  return chooseLinks(url, origin, { candidates: [], next: reading.kind === 'thread' ? reading.next : undefined });
}

/** Decides what to store from a page and where to go next. */
export function harvestPage(
  pageUrl: string,
  origin: PageOrigin | undefined,
  extraction: Extraction,
  timezone: string,
): Harvest {
  const { reading, hints } = extraction;
  if (reading.kind === 'other') {
    return nothingFrom('unreadable', {
      en: `The page holds no article, thread, list or feed (${reading.reason}).`,
      zh: `该网页不是文章、帖子、列表或订阅源（${reading.reason}）。`,
    });
  }
  const url = new URL(pageUrl);
  const documents =
    reading.kind === 'article'
      ? [articleDocument(url, reading, origin?.context ?? {}, timezone)]
      : reading.kind === 'thread'
        ? postDocuments(url, reading, hints, timezone)
        : [];
  if (!origin) return { documents, links: [], drops: {} };
  const identified = origin.seed ? { kind: kindOf(extraction), name: hints.title } : undefined;
  return { documents, identified, failedRules: hints.failedRules, ...linksOf(url, origin, extraction) };
}
