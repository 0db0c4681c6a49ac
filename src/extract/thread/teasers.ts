import { closest, type Element, lineOf } from '../dom/index.ts';
import { between, maxBy } from '../records/collections.ts';
import { weightOf } from '../records/layout.ts';
import { isOnlyTime } from '../records/times.ts';
import { BOARD_URL, PROFILE_URL, THREAD_URL } from '../records/urls.ts';
import type { Sheet } from './sheet.ts';
import { isSignature } from './vocabulary.ts';

const MIN_HEADLINE_WEIGHT = 10;
/** Where each post has a subject of its own, that links to the post. */
const NOT_HEADLINE_URL = /^(?:#|javascript:)|#(?:comment|post|msg|p)[-_]?\d/;
const NOT_HEADLINE_NAME = /author|user|profile|name|avatar|sig/;

/** A link within a message's own words, rather than above them. */
function isInMessage(sheet: Sheet, link: Element, body: Element | undefined): boolean {
  if (!body?.contains(link) || sheet.proseOf(body) < 2 * link.textLength) return false;
  const line = closest(link, ({ type }) => type.block);
  const leads = link.textStart - body.textStart < 2 && (line?.textLength === link.textLength || !!link.className);
  return !leads && !/^h\d$/.test(line?.tag ?? '');
}

/** The headline by which a record leads to a page of its own, as a board's rows and "similar threads" do. */
export function headlineOf(sheet: Sheet, root: Element, body: Element | undefined): string | undefined {
  const { page, layout, times } = sheet;
  const links = between(
    page.all('a'),
    ({ index }) => index,
    root.index,
    body && body.index < root.end ? body.end : root.end,
  );
  const ownId = maxBy(page.url?.replace(/^.*?\/\/[^/]*/, '').match(/\d{5,}/g) ?? [], ({ length }) => length);
  const titles = links.flatMap((link) => {
    const href = link.attr('href') ?? '#';
    if (
      NOT_HEADLINE_URL.test(href) ||
      PROFILE_URL.test(href) ||
      NOT_HEADLINE_NAME.test(link.names) ||
      layout.isHidden(link)
    )
      return [];
    if (ownId && href.includes(ownId)) return [];
    const text = isInMessage(sheet, link, body) || closest(link, isSignature) ? '' : lineOf(link);
    const isTitle =
      weightOf(text) >= MIN_HEADLINE_WEIGHT ||
      (/\p{L}{2}/u.test(text) && (BOARD_URL.test(href) || THREAD_URL.test(href)));
    return isTitle && !/^https?:/.test(text) && !isOnlyTime(text, times) ? text : [];
  });
  return maxBy(titles, ({ length }) => length)?.replace(/^(?:re|aw): |\d+/gi, '') || undefined;
}
