import { type Element, lineOf, type Page, tidy } from '../dom/index.ts';
import { maxBy } from '../records/collections.ts';
import { type Layout, weightOf } from '../records/layout.ts';
import { HOME_URL } from '../records/urls.ts';

export interface Title {
  text: string;
  /** Where the page shows it. */
  element: Element | undefined;
}

const MAX_TITLE_LENGTH = 300;
const SEPARATOR = /\s[-|–—•·»:]{1,2}\s|\s?[_|]\s?|(?<=\p{sc=Han})-|-(?=\p{sc=Han})/u;
const TITLE_NAME = /title|subject|topic|headline/;
/** Prefixes and states that engines put in a heading: "Solved", "[求助]". */
const BADGE_NAME = /label|prefix|badge|\btags?\b|status/;
const SITE_TEXT = /^.{0,24}(?:forums?|community|论坛|論壇|社区)$/i;
const SITE_NAME = /logo|brand|site-?_?(?:name|title|desc)|brdtitle|forumtitle/;
const PAGE_TITLE_PREFIX = /^(?:.{0,80}view topic - |(?:thread|topic|re): ?|回[复覆][:：])/i;

const squash = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

function shownText(element: Element): string {
  return lineOf(element, (part) => part.textLength < element.textLength && BADGE_NAME.test(part.names));
}

/** The site's name, in the masthead or leading a trail of links. */
function namesSite(page: Page, element: Element, text: string): boolean {
  if (SITE_TEXT.test(text) || text === page.meta('og:site_name')) return true;
  const link = element.tag === 'a' ? element : page.within(element).find(({ links }) => links);
  const target = link?.textLength === element.textLength ? page.resolve(link.attr('href') || undefined) : undefined;
  if (target && target !== page.url && HOME_URL.test(target)) return true;
  return SITE_NAME.test(`${element.names} ${element.parent?.names}`);
}

/** The heading that the page's own name repeats; a board's or the site's name is there too, but later and shorter. */
export function findTitle(page: Page, layout: Layout): Title | undefined {
  const stated = [page.title, page.meta('og:title') ?? ''].map((text) =>
    text.slice(0, MAX_TITLE_LENGTH).replace(PAGE_TITLE_PREFIX, ''),
  );
  const names = stated.map(squash);
  const candidates = page.elements.flatMap((element) => {
    const { tag, textLength } = element;
    if (textLength < 2 || textLength > MAX_TITLE_LENGTH || element.textEnd - element.textStart > 6) return [];
    const rank = tag === 'h1' ? 3 : /^h[234]$/.test(tag) || TITLE_NAME.test(element.names) ? 2 : 1;
    if ((rank === 1 && element.end > element.index + 1) || layout.isHidden(element)) return [];
    const text = shownText(element).replace(PAGE_TITLE_PREFIX, '');
    const key = squash(text);
    const place = key ? Math.min(...names.map((name) => name.indexOf(key) >>> 0)) : MAX_TITLE_LENGTH;
    const isCutShort = tag === 'h1' && key.length > 20 && names.some((name) => name.startsWith(key.slice(0, 20)));
    if (place >= MAX_TITLE_LENGTH && !isCutShort) return tag === 'h1' ? { text, element, score: 4 } : [];
    const isWhole = stated.includes(text) && SEPARATOR.test(text) && rank < 3;
    const score =
      Math.min(weightOf(key), 60) * (place === 0 || isCutShort ? 2 : 1) * (1 + rank / 2) * (isWhole ? 0.5 : 1);
    return {
      text,
      element,
      score: score * (layout.isAside(element) ? 0.6 : 1) * (namesSite(page, element, text) ? 0.25 : 1),
    };
  });
  const best = maxBy(candidates, ({ score }) => score);
  const [lead = ''] = (stated[1] || stated[0] || '').split(SEPARATOR);
  if (best && best.score >= Math.min(weightOf(squash(lead)), 60)) return best;
  const text = tidy(lead) || best?.text;
  return text ? { text, element: page.all('h1')[0] } : undefined;
}
