import { findTimes } from '../../text/dates/index.ts';
import { closest, type Element, lineOf, type Page, type Text, tidy } from '../dom/index.ts';
import { weightOf } from '../records/layout.ts';
import { PROFILE_URL } from '../records/urls.ts';
import type { Region, Sheet } from './sheet.ts';
import type { Stamp } from './stamps.ts';
import { isQuote } from './vocabulary.ts';

export interface Author {
  name: string;
  element: Element;
  /** Marked as a name by its link or its class, rather than guessed from its place. */
  isMarked: boolean;
}

const MAX_NAME_LENGTH = 40;
/** A name's marks are on its own element or just around it. */
const MARK_LEVELS = 4;
const MARKED_SCORE = 2;
const SURE_SCORE = 3;
/** A longer text with nothing to mark it as a name is a title or a motto. */
const MAX_GUESS_WEIGHT = 24;
const INTRODUCTION = /(?:^|\s)(?:by|von|作者)[:：]?\s*$/i;
const NAME_CLASS =
  /user-?_?(?:name|id|link|nick)|nick|author-?_?(?:name|link)|screen-?name|display-?name|uname|(?:^|[\s_-])(?:name|fn)(?:$|\s)|hnuser/;
const AUTHOR_CLASS = /author|poster|creator|byline|user|member|authi|profile/;
const OTHER_CLASS =
  /avatar|rank|level|badge|(?:user|member|custom)-?_?title(?:$|\s)|usergroup|reputation|count|location|flair|role|status|like|react|thank|edit(?!or-)|mention|reply-?_?to|follow|btn|button|time|date/;
const LEAD_IN =
  /^(?:(?:posted|written|submitted|started|asked|answered) by|by|from|von|par|de|作者|发信人|發信人|楼主|樓主)(?:\s*[:：]\s*|\s+|$)/i;
const TAIL =
  /(?:\s(?:wrote|says|said|replied|posted|schrieb)|\s?[发發][表布佈][于於]?)?(?:\s(?:on|am|at))?[\s:：,，·•|»–—-]*$/;
const LABEL =
  /^(?:#?\d[\d,.]*(?:#|楼|樓|[fkm])?|edited|[^\p{L}\p{N}]*|re:.*|reply|quote|report|share|posts?|posted|joined|author|member|op|offline|online|profile|view profile|permalink|follow|says|asked|answered|commented|[楼樓]主|沙发|板凳|地板|回[复覆]|引用|[评評][论論]|举报|关注|只看.*|[发發][表布佈]?[于於]?|推|噓|lv\.?\s?\d+)[:：]?$/iu;

function markScore(element: Element): number {
  let score = 0;
  let above: Element | undefined = element;
  for (let level = 0; above && level < MARK_LEVELS; level++, above = above.parent) {
    const { names } = above;
    const property = above.attr('itemprop');
    const isTight = above.textLength <= element.textLength + 3;
    if (property === 'editor' || isQuote(above)) return -9;
    if (above.tag === 'a' && PROFILE_URL.test(above.attr('href') ?? '')) score += 3;
    else if (above.tag === 'a' && above.links) score += 0.5;
    if (property === 'author' || above.attr('rel') === 'author') score += 2;
    if (isTight && NAME_CLASS.test(names)) score += 3;
    else if (
      OTHER_CLASS.test(names) &&
      above.textLength < 2 * MAX_NAME_LENGTH &&
      !AUTHOR_CLASS.test(names.replace(/\S{0,30}(?:avatar|title|rank|badge)\S*/g, ''))
    )
      score -= isTight ? 3 : 1;
    else if (AUTHOR_CLASS.test(names)) score += isTight ? 2 : 1;
  }
  return Math.min(score, 6);
}

/** The name in a run such as "Posted by Ada on 5 March", or in the link that the run is part of. */
function nameIn(sheet: Sheet, run: Text, isMarked: boolean): string {
  const link = closest(run.parent, ({ tag, type }) => tag === 'a' || type.block);
  // Some themes colour a name's first letter; some avatars are that letter.
  const isSplit = link?.tag === 'a' && run.textLength === 1 && link.textLength <= MAX_NAME_LENGTH;
  const text = isSplit ? lineOf(link, ({ names }) => names.includes('avatar')) : tidy(run.text);
  const [time] = findTimes(text, sheet.times);
  if (isMarked && !time && !/[:：]|^by /i.test(text)) return text.replace(/^@/, '');
  return text.slice(0, time?.start).replace(LEAD_IN, '').replace(TAIL, '');
}

/** What a run's place says: names stand by the post's time, and those after its text liked or edited it. */
function placeScore(page: Page, run: Text, body: Element, stamp: Stamp | undefined): number {
  const isIntroduced =
    LEAD_IN.test(run.text.trim()) || INTRODUCTION.test(page.texts[run.index - 1]?.text.slice(-12) ?? '');
  const ahead = (stamp?.at ?? Number.POSITIVE_INFINITY) - run.index;
  const isAfterText = run.index >= body.textEnd && !(stamp && stamp.at >= body.textEnd && Math.abs(ahead) <= 3);
  const nearness = ahead >= 0 && ahead <= 2 ? 0.9 : ahead < 0 && ahead >= -2 ? 0.3 : 0;
  return (isIntroduced ? 2 : 0) + nearness - (isAfterText ? 3 : 0);
}

/** The likeliest name around a post's text. Names come first in a head: before ranks, and before whom it answers. */
export function findAuthor(sheet: Sheet, { start, end, body }: Region, stamp: Stamp | undefined): Author | undefined {
  const { page, layout } = sheet;
  const isHeadInBody = !!stamp && body.contains(stamp.element);
  let best: Author | undefined;
  let [top, seen, marked] = [-1, 0, 0];
  for (const run of page.texts.slice(page.elements[start]?.textStart, page.elements[end]?.textStart)) {
    if (run.textLength > 2 * MAX_NAME_LENGTH || (body.contains(run) && !isHeadInBody) || layout.isHidden(run.parent))
      continue;
    const marks = markScore(run.parent);
    const name = nameIn(sheet, run, marks >= SURE_SCORE);
    // Some members go by a number or a sign, which only their markup tells from a count.
    const isOddName = marks >= SURE_SCORE && /^\d{5}|\p{So}/u.test(name);
    if (!name || name.length > MAX_NAME_LENGTH || (LABEL.test(name) && !isOddName)) continue;
    const isWordy = marks < MARKED_SCORE && (weightOf(name) > MAX_GUESS_WEIGHT || /[:：，。？！]|\d \w+s$/.test(name));
    const score =
      1 + marks + placeScore(page, run, body, stamp) + (seen ? 0 : 0.8) - Math.min(marked, 2) * 0.6 - (isWordy ? 4 : 0);
    if (marks >= MARKED_SCORE) marked++;
    if (!isWordy && marks >= 0) seen++;
    if (score > top) [best, top] = [{ name, element: run.parent, isMarked: marks >= MARKED_SCORE }, score];
  }
  return best;
}
