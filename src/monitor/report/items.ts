import type { Item, Line, Link } from '../../domain/report.ts';
import type { Hit } from '../../domain/selection.ts';
import type { Citation } from '../../domain/story.ts';
import type { Draft } from './draft.ts';
import { appLink } from './links.ts';
import { tidy } from './wording.ts';

const TITLE_CHARACTERS = 140;
const QUOTE_CHARACTERS = 260;

/** A document's title, which opens it in the reader. A post may have none but its first words. */
export function titleOf({ appUrl, t }: Draft, { id, title, text }: Citation & { text?: string }): Link {
  const name = tidy(title ?? '', TITLE_CHARACTERS) || tidy(text?.slice(0, 200) ?? '', 40);
  return { text: name || t('Untitled', '无标题'), href: appLink(appUrl, `/documents/${id}`) };
}

/** Where and when it appeared. The site's name leads to the page itself. */
export function bylineOf({ t, day, moment }: Draft, { url = '', site, published, time }: Citation): Line {
  const when = published?.includes('T') ? moment(time) : published ? day(published) : t('no date', '无日期');
  if (!site) return [when];
  const page = URL.parse(url);
  return [page && /^https?:$/.test(page.protocol) ? { text: tidy(site), href: page.href } : tidy(site), ` · ${when}`];
}

export function citedItem(draft: Draft, document: Citation, quote?: string): Item {
  return {
    title: titleOf(draft, document),
    byline: bylineOf(draft, document),
    quote: quote && tidy(quote, QUOTE_CHARACTERS),
    tags: [],
  };
}

/** A result, with all that analysts have said of it. */
export async function itemOf(draft: Draft, { document, snippet, standing }: Hit, quote = snippet.text): Promise<Item> {
  const { note, by = '' } = standing?.annotation ?? {};
  return {
    ...citedItem(draft, document, quote),
    tone: document.sentiment && { value: document.sentiment, name: draft.tone(document.sentiment) },
    tags: (await draft.store.tags.of(document.id)).map((tag) => tidy(tag)),
    note: note && tidy(draft.t(`Note (${by}): ${note}`, `批注（${by}）：${note}`)),
  };
}

/** Of some documents about one event, the one to show for them all. */
export function chiefOf(hits: Hit[]): Hit | undefined {
  const merits = ({ document, standing, reprints }: Hit): number[] =>
    [standing?.annotation?.pinned, standing?.prominent, !document.reprintOf, document.kind === 'article']
      .map((merit) => (merit ? 1 : 0) as number)
      .concat(reprints);
  return hits.toSorted((a, b) => merits(b).reduce((order, merit, at) => order || merit - (merits(a)[at] ?? 0), 0))[0];
}
