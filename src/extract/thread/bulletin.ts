import { type FoundTime, parseTime } from '../../text/dates/index.ts';
import { DAY_MS } from '../../text/zone.ts';
import { childElements, type Element, lineOf, paragraphsOf } from '../dom/index.ts';
import type { FoundPost } from './post.ts';
import { type Sheet, spanOf } from './sheet.ts';

const HEADER = /^article-metaline/;
const PUSH = /^push(?:\s|$)/;
/** The signature's rule, or the line that the board adds under every article. */
const END_OF_TEXT = /^(?:--$|※ 發信站)/;
/** A reply's time has no year, and is read as the first such time after the one before it. */
const YEAR_MS = 363 * DAY_MS;

function postOf(body: Element, name: string | undefined, time: FoundTime | undefined, text: string): FoundPost {
  return {
    region: { body, root: body, ...spanOf(body) },
    author: name ? { name, element: body, isMarked: true } : undefined,
    stamp: time && { element: body, at: body.textStart, time, slot: '', isDecoy: false, isLabelled: true },
    text,
  };
}

/** Reads the web view of a pttbbs telnet board: header lines, bare text, and one-line replies, all in one element. */
export function readBulletin({ page, times }: Sheet): FoundPost[] | undefined {
  const article = page.all('div').find(({ className }) => HEADER.test(className))?.parent;
  if (!article) return undefined;
  const parts = childElements(article);
  const [author, ...rest] = parts
    .filter(({ className }) => HEADER.test(className))
    .map((line) => lineOf(childElements(line).at(-1) ?? line));
  let time = parseTime(rest.at(-1) ?? '', times);
  const skip = ({ className }: Element): boolean => HEADER.test(className) || PUSH.test(className);
  const lines = paragraphsOf(article, skip, true);
  const end = lines.findIndex((line) => END_OF_TEXT.test(line));
  const opening = postOf(article, author?.split(' (')[0], time, lines.slice(0, end < 0 ? undefined : end).join('\n'));
  const replies = parts
    .filter(({ className }) => PUSH.test(className))
    .map((push) => {
      const [, name, text = '', when = ''] = childElements(push).map((part) => lineOf(part));
      const now = Math.min(times.now, (time?.instant ?? times.now) + YEAR_MS);
      const pushed = parseTime(when.replace(/^\s*(?:\d+\.){3}\d+/, ''), { ...times, now });
      time = pushed ?? time;
      return postOf(push, name, pushed, text.replace(/^: ?/, ''));
    });
  return [opening, ...replies];
}
