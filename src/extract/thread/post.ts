import { type Element, paragraphsOf } from '../dom/index.ts';
import { maxBy } from '../records/collections.ts';
import { type Author, findAuthor } from './author.ts';
import type { Region, Sheet } from './sheet.ts';
import type { Stamp } from './stamps.ts';
import { isTrimming } from './vocabulary.ts';

/** A post, with where on the page each part of it was found. */
export interface FoundPost {
  region: Region;
  stamp: Stamp | undefined;
  author: Author | undefined;
  text: string;
}

const EDIT_NOTICE =
  /^\W{0,3}(?:last edited (?:by|on|:)|edited .{0,60} by \S|zuletzt bearbeitet|本帖最[后後]由|此[帖贴]被.{1,60}编辑|※ ?編輯)/i;
/** Mail, Usenet and telnet boards end a message with "--"; phpBB 2 and vBulletin 3 draw a line of 17 or 18 underscores. */
const SIGNATURE_RULE = /^(?:--|_{17,18})$/;
const MAX_HEAD_LENGTH = 150;

/** Of the times around a post, the one with a time of day and a label, nearest to its text. */
function findStamp(sheet: Sheet, region: Region): Stamp | undefined {
  const { body } = region;
  const all = sheet.stampsIn(region);
  // Some sites show the time of an edit in place of the time of posting.
  const stamps = all.filter(({ isDecoy, time }) => !isDecoy || (all.length === 1 && time.timed));
  const outside = stamps.filter(({ element }) => !body.contains(element));
  const atEdge = stamps.filter(
    ({ at, element }) => element !== body && (at - body.textStart < 6 || body.textEnd - at < 6),
  );
  return maxBy(outside.length ? outside : atEdge, ({ time, isLabelled, at }) => {
    const distance = Math.max(body.textStart - at, 2 * (at - body.textEnd), 0);
    return Number(time.timed) + Number(isLabelled) + Number(!time.relative) / 2 - Math.min(distance, 100) / 50;
  });
}

function textOf({ body }: Region, head: (Element | undefined)[], omitted: Set<Element> | undefined): string {
  const isHead = (element: Element): boolean =>
    element.textLength < Math.min(MAX_HEAD_LENGTH, body.textLength) &&
    head.some((part) => part && element.contains(part));
  const lines = paragraphsOf(
    body,
    (element) =>
      isHead(element) || (element.textLength < body.textLength && (isTrimming(element) || !!omitted?.has(element))),
  );
  const rule = lines.findIndex((line) => SIGNATURE_RULE.test(line));
  return (rule > 0 ? lines.slice(0, rule) : lines)
    .filter((line) => line.length > MAX_HEAD_LENGTH || !EDIT_NOTICE.test(line))
    .join('\n')
    .replace(/^[:：](?![-)(DP]\W|[-)(DP]$)\s*/, '');
}

/** Leaves `omitted` out of a text that holds them. */
export function readPost(sheet: Sheet, region: Region, omitted?: Set<Element>): FoundPost {
  const stamp = findStamp(sheet, region);
  const author = findAuthor(sheet, region, stamp);
  return {
    region,
    stamp,
    author,
    text: textOf(region, [stamp?.element, author?.isMarked ? author.element : undefined], omitted),
  };
}
