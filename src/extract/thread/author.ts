import { findTimes } from '../../text/dates/index.ts';
import { closest, type Element, lineOf, type Text, tidy } from '../dom/index.ts';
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
const NAME_CLASS =
  /user-?_?(?:name|id|link|nick)|nick|author-?_?(?:name|link)|screen-?name|display-?name|uname|(?:^|[\s_-])(?:name|fn)(?:$|\s)|hnuser/;
const AUTHOR_CLASS = /author|poster|creator|byline|user|member|authi|profile/;
const OTHER_CLASS =
  /avatar|rank|level|badge|(?:user|member|custom)-?_?title(?:$|\s)|usergroup|reputation|count|location|flair|role|status|like|react|thank|edit(?!or-)|mention|reply-?_?to|follow|btn|button|time|date/;
const LEAD_IN =
  /^(?:(?:posted|written|submitted|started|asked|answered) by|by|from|von|par|de|作者|发信人|發信人|楼主|樓主)(?:\s*[:：]\s*|\s+|$)/i;
const TAIL = /\s*(?:wrote|says|said|replied|schrieb|[发發][表布佈][于於]?|说|on|am|at)?[\s:：,，·•|»–—-]*$/;
const LABEL =
  /^(?:#?\d{1,5}(?:#|楼|樓|F)?|[^\p{L}\p{N}]*|re:.*|reply|quote|report|share|posts?|posted|joined|author|member|op|offline|online|profile|view profile|permalink|follow|says|asked|answered|commented|[楼樓]主|沙发|板凳|地板|回[复覆]|引用|举报|关注|只看.*|[发發][表布佈]?[于於]?|推|噓|lv\.?\s?\d+)[:：]?$/iu;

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
      !AUTHOR_CLASS.test(names.replace(/\S*(?:avatar|title|rank|badge)\S*/g, ''))
    )
      score -= isTight ? 3 : 1;
    else if (AUTHOR_CLASS.test(names)) score += isTight ? 2 : 1;
  }
  return Math.min(score, 6);
}

/** The name in a run such as "Posted by Ada on 5 March", or in the link that the run is part of. */
function nameIn(sheet: Sheet, run: Text): string {
  const link = closest(run.parent, ({ tag, type }) => tag === 'a' || type.block);
  const isSplit =
    link?.tag === 'a' && run.textLength === 1 && link.textLength <= MAX_NAME_LENGTH && !/avatar/.test(run.parent.names);
  const text = isSplit ? lineOf(link) : tidy(run.text);
  const [time] = findTimes(text, sheet.times);
  return text
    .slice(0, time?.start)
    .replace(LEAD_IN, '')
    .replace(time || /[:：]$|\s(?:wrote|says|said)/.test(text) ? TAIL : /^@/, '');
}

/** Names come first in a post's head: before ranks, and before those who liked or edited it. */
export function findAuthor(sheet: Sheet, { start, end, body }: Region, stamp: Stamp | undefined): Author | undefined {
  const { page, layout } = sheet;
  const from = page.elements[start]?.textStart ?? 0;
  const runs = page.texts.slice(from, page.elements[end]?.textStart);
  let best: Author | undefined;
  let top = 0;
  let passed = 0;
  const isHeadInBody = !!stamp && body.contains(stamp.element);
  for (const run of runs) {
    if (run.textLength > 2 * MAX_NAME_LENGTH || (body.contains(run) && !isHeadInBody) || layout.isHidden(run.parent))
      continue;
    const name = nameIn(sheet, run);
    const isIntroduced =
      LEAD_IN.test(tidy(run.text)) ||
      /(?:^|\s)(?:by|von|作者[:：]?)\s*$/i.test(page.texts[run.index - 1]?.text.slice(-12) ?? '');
    const marks = markScore(run.parent) + (isIntroduced ? 2 : 0);
    // Some members go by a number or a sign, which only a link to their page tells from a count.
    if (!name || name.length > MAX_NAME_LENGTH || (LABEL.test(name) && !(marks >= 5 && /^\d{3}|\p{So}/u.test(name))))
      continue;
    const isNearStamp = !!stamp && Math.abs(run.index - stamp.at) <= 2;
    const isAfterText =
      run.index >= body.textEnd && !(stamp && stamp.at >= body.textEnd && Math.abs(run.index - stamp.at) <= 3);
    const score = 1 + marks + (isNearStamp ? 0.7 : 0) - (isAfterText ? 3 : 0) - Math.min(passed, 2) * 0.6;
    if (marks >= MARKED_SCORE) passed++;
    if (score > top) [best, top] = [{ name, element: run.parent, isMarked: marks >= MARKED_SCORE }, score];
  }
  return best;
}
