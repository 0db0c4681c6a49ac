import type { TimeContext } from '../../text/dates/index.ts';
import { type Element, lineOf, type Page, tidy } from '../dom/index.ts';
import { isSamePage } from '../pager/index.ts';
import { maxBy } from '../records/collections.ts';
import { type Layout, weightOf } from '../records/layout.ts';
import { isOnlyTime } from '../records/times.ts';
import { PROFILE_URL } from '../records/urls.ts';

/** A link that could be an item's title. */
export interface Link {
  element: Element;
  url: string;
  text: string;
  /** How much its text says, in letters; a Han character counts as two. */
  weight: number;
  /** Its address with the ids and slugs taken out. */
  shape: string;
}

/** Menu entries, names and tags are mostly shorter than this; headlines mostly longer. */
export const HEADLINE_WEIGHT = 13;

const NOT_ITEM_URL =
  /\/(?:login|register|signup|share|sharer)(?:[.?]|\/?$)|[?&](?:goto|action|do|view)=(?:last|new|unread|login|getnew|getlast)|\/(?:latest|unread|lastpost)\/?$|replytocom=|beian\.|miibeian|\.(?:jpe?g|png|gif)$/i;
const NOT_TITLE =
  /^(?:[\W\d]*(?:read more|continue reading|more|comments?|reply|replies|last post|last page|next|previous|next page|previous page|older posts|newer posts)\W*|[\p{P}\p{S}\s\d]*(?:(?:查看|阅读|閱讀|点击|了解)?(?:更多|全文|详[情细]|詳[情細])|[上下首末尾]一?[页頁]|条?评论|回[复覆]|跟[贴帖])?[\p{P}\p{S}\s\d]*)$/iu;
const TAG_URL = /\/(?:tags?|keywords?|category)[/.?]/;
const MAX_NAME_WEIGHT = 24;
/** A picture's link counts for less than a title's link to the same place. */
const UNSEEN_FACTOR = 0.5;
const TITLE_NAME = /title|headline|subject|\btit\b/;
/** Longer than any label that `NOT_TITLE` knows. */
const MAX_LABEL_LENGTH = 30;

export function shapeOf(url: string): string {
  const [address = '', query = ''] = url.split('?', 2);
  const [, , host, ...segments] = address.split('/');
  const path = segments.filter(Boolean).map((segment, at, all) => {
    if (/^[a-z_]{1,16}(?:\.\w+)?$/i.test(segment) && (at < all.length - 1 || query)) return segment;
    return segment.match(/^(?:thread|forum|read|list|space)(?=[-_]\w*\d)/)?.[0] ?? '*';
  });
  const key = query.match(/(?:^|&)(mod=\w+|(?:t|tid|topic|id|f|fid|board|showtopic|showforum|p)=)/)?.[1] ?? '';
  return `${host}/${path.join('/')}?${key}`;
}

/** A link around a whole card has the title in a heading, or in a part that is named for it. */
function titleOf(page: Page, element: Element): string {
  const isCard = element.end - element.index > 2;
  const parts = isCard ? page.within(element).filter(({ textLength }) => textLength) : [];
  const named = parts.filter(({ names }) => TITLE_NAME.test(names));
  const text = lineOf(parts.find(({ tag }) => /^h\d$/.test(tag)) ?? maxBy(named, (it) => it.textLength) ?? element);
  const tooltip = element.attr('title')?.trim();
  const isCut = /(?:\.\.\.|…)$/.test(text) && tooltip?.startsWith(text.slice(0, 4));
  return isCut && tooltip ? tooltip : text;
}

/** What stands for the text of a link that is a picture, or is laid over a card. */
function labelOf(page: Page, link: Element): string {
  const picture = page.within(link).find(({ tag }) => tag === 'img');
  const label = tidy(link.attr('aria-label') || link.attr('title') || picture?.attr('alt') || '');
  return weightOf(label) * UNSEEN_FACTOR >= HEADLINE_WEIGHT ? label : '';
}

/** The links that could be titles of items, in document order. */
export function linksOf(page: Page, layout: Layout, times: TimeContext): Link[] {
  const links: Link[] = [];
  for (const element of page.all('a')) {
    const text = element.textLength ? titleOf(page, element) : labelOf(page, element);
    const href = text ? element.attr('href') : undefined;
    const url = href && !href.startsWith('#') && !layout.isTemplate(element) ? page.resolve(href) : undefined;
    if (!url || NOT_ITEM_URL.test(url) || (page.url && isSamePage(url, page.url))) continue;
    const weight = weightOf(text) * (element.textLength ? 1 : UNSEEN_FACTOR);
    // Sections are called /people/ and /category/ too, but their headlines are longer than names and tags.
    if (weight < MAX_NAME_WEIGHT && (PROFILE_URL.test(url) || TAG_URL.test(url))) continue;
    if (text.length <= MAX_LABEL_LENGTH && (NOT_TITLE.test(text) || isOnlyTime(text, times))) continue;
    links.push({ element, url, text, weight, shape: shapeOf(url) });
  }
  return links;
}
