import type { Harvest, LinkContext, PreparedDocument, UnservedEntry } from '../../domain/frontier.ts';
import type { ArticleReading, PageHints } from '../../domain/reading.ts';
import { languageOf } from '../../extract/language.ts';
import { prepareDocument } from '../prepare.ts';
import { cleanUrl, linkTo, siteOf, urlKey } from '../url.ts';
import { canonicalOf } from './canonical.ts';
import { nextLink, type Place } from './links.ts';

/** Each page of an article is read with all before it, and no real article has more. */
const MAX_PARTS = 50;

/** One page of a long article. */
export interface Part extends Place {
  pageId: number;
  reading: ArticleReading;
  hints: PageHints;
}

/** The feed or list that led here fills in what the page itself does not say. */
export function articleDocument(
  url: URL,
  article: ArticleReading,
  context: LinkContext,
  timezone: string,
): PreparedDocument {
  const { lang, text, source, section } = article;
  const {
    title = context.title,
    published = context.published,
    author = context.author,
    image = context.image,
  } = article;
  const content = {
    url: cleanUrl(url),
    site: siteOf(url),
    lang,
    title,
    text,
    published,
    author,
    source,
    image,
    section,
  };
  return prepareDocument(urlKey(url), { kind: 'article', ...content }, timezone);
}

/** What a feed says of a page that cannot be had. */
export function entryDocument({ url, text, context }: UnservedEntry, timezone: string): PreparedDocument {
  const lang = languageOf(`${context.title ?? ''} ${text}`);
  return articleDocument(new URL(url), { kind: 'article', text, lang }, context, timezone);
}

/** Sites repeat the standfirst and the credits on every page. */
function joinedText(parts: Part[]): string {
  const earlier = new Set<string>();
  const texts = parts.flatMap(({ reading }) => {
    const lines = reading.text.split('\n').filter((line) => !earlier.has(line));
    for (const line of lines) earlier.add(line);
    return lines;
  });
  return texts.join('\n');
}

/** Whether a page that was reached as "next" goes on with the same article, as its headline or its lack of one shows. */
export function continues({ reading: first }: Part, { reading: later }: Part): boolean {
  const plain = (title = ''): string => title.replace(/\(\d+\)|（\d+）|第.{1,3}[页頁]|\bpage \d+.*|[\s\p{P}]/giu, '');
  const [opening, heading] = [plain(first.title), plain(later.title)];
  return (
    heading.includes(opening) || opening.includes(heading) || !later.published || later.published === first.published
  );
}

/** `parts` are all the article's pages so far, the one that has just been read among them. */
export function harvestArticle(current: Part, parts: Part[], timezone: string): Harvest {
  const [first = current, ...later] = parts;
  const { origin, reading } = current;
  const canonical = canonicalOf(first.url, first.hints.canonical);
  const url = canonical?.sure ? canonical.url : first.url;
  const whole = later.length ? { ...first.reading, text: joinedText(parts) } : first.reading;
  const document = articleDocument(url, whole, first.origin.context, timezone);
  const part = (current === first ? 1 : (origin.context.part ?? 1)) + 1;
  const following = { role: 'part', parentId: first.origin.urlId, context: { part, barren: 0 } } as const;
  // A pager may lead round from the last page to an earlier one.
  const isRound = parts.slice(0, part - 1).some((each) => each.url.href === reading.next);
  const next = part > MAX_PARTS || isRound ? undefined : nextLink(current, reading.next, following);
  const asked = urlKey(new URL(first.origin.url));
  return {
    documents: [document],
    links: [],
    drops: {},
    next,
    role: current === first ? (next ? 'opening' : 'item') : undefined,
    twin: canonical && !canonical.sure ? urlKey(canonical.url) : undefined,
    aliases: asked === document.key ? undefined : [linkTo(url, { depth: origin.depth, rank: origin.rank })],
    joined: later.length ? { pageId: first.pageId, keys: later.map((each) => urlKey(each.url)) } : undefined,
  };
}
