import { type FoundTime, findTimes, mayHoldTime, parseTime, type TimeContext } from '../../text/dates/index.ts';
import { formatInstant, formatOffset, HOUR_MS, MINUTE_MS } from '../../text/zone.ts';
import { type Element, lineOf, type Page, tidy } from '../dom/index.ts';
import { inherited, type Layout } from '../records/layout.ts';
import { isQuote, slotOf } from './vocabulary.ts';

/** A time that the page shows on its own, as the head of a post does. */
export interface Stamp {
  element: Element;
  /** Its place in `Page.texts`. */
  at: number;
  time: FoundTime;
  /** The same for the stamps that one template writes. */
  slot: string;
  /** When a member joined or was last seen, or a post was edited. */
  isDecoy: boolean;
  /** Labelled as the time of posting, by its words or its markup. */
  isLabelled: boolean;
}

/** Room for a name and a few counts around a time. A longer run is a sentence. */
const MAX_WORDS_AROUND = 45;
const MAX_RUN_LENGTH = 100;
const MAX_SPLIT_LENGTH = 32;
/** The site's zone may be this far ahead of the one assumed. */
const AHEAD_MS = 26 * HOUR_MS;
const DECOY_LABEL =
  /join|regist|since|last (?:seen|active|activity|visit|log|online|post|repl)|edit(?:ed)?\b|updated|modifi|\bactive\b|birth|dabei|\bseit\b|angemeldet|beigetreten|bearbeitet|geändert|inscri|iscritt|注[册冊]|加入|最[后後]|[编編][辑輯]|修改|更新|生日|在线/i;
const DECOY_NAME = /join|regist|since|edit(?!or)|modified|updated|last-?_?(?:seen|visit|activ|post|repl)/;
const POSTED_LABEL = /post(?:ed)?\b|asked|answered|replied|wrote|verfasst|[发發][表布佈]|回答|提问/i;
const TIME_ATTRIBUTES = ['datetime', 'title', 'data-original-title', 'data-datetime', 'data-date'];
const EPOCH_ATTRIBUTES = ['data-time', 'data-timestamp', 'ts'];
const PUBLISHED_PROPERTY = /date(?:Published|Created)|commentTime/;
const CLOCK = /^\W{0,3}(?:at |um )?\d{1,2}:\d\d/;

const isWhole = (time: FoundTime | undefined): boolean => !!time && !time.relative && !time.yearless;

function attributeTime(element: Element | undefined, names: string[], times: TimeContext): FoundTime | undefined {
  for (const name of names) {
    const value = element?.attr(name);
    const time = value ? parseTime(value, times) : undefined;
    if (isWhole(time)) return time;
  }
  return undefined;
}

/** The markup's time is often in UTC, and the one shown beside it then gives away the page's own offset. */
function inShownOffset(stated: FoundTime, shown: FoundTime | undefined): FoundTime {
  if (!stated.zoned || !shown?.timed || shown.zoned || !isWhole(shown)) return stated;
  const minutes = Math.ceil((Date.parse(`${shown.published.slice(0, 16)}Z`) - stated.instant) / MINUTE_MS);
  if (!minutes || minutes % 15 || Math.abs(minutes) > 14 * 60) return stated;
  return { ...stated, published: formatInstant(formatOffset(minutes), stated.instant) };
}

/** A time may be split over a few styled pieces: "<b>9:08pm</b> On <b>Apr 24</b>, <b>2019</b>". */
function wholeTime(element: Element, time: FoundTime, times: TimeContext): FoundTime {
  const holder = element.type.block ? element : (element.parent ?? element);
  if ((isWhole(time) && time.timed) || time.relative || holder.textLength > MAX_SPLIT_LENGTH) return time;
  const [joined, other] = findTimes(lineOf(holder), times);
  return joined && !other && joined.end - joined.start > time.end - time.start ? joined : time;
}

/** Markup often has the whole time behind "3 days ago". */
function exactTime(element: Element, shown: FoundTime | undefined, times: TimeContext): FoundTime | undefined {
  const wrapper = element.parent?.textLength === element.textLength ? element.parent : undefined;
  const stated = attributeTime(element, TIME_ATTRIBUTES, times) ?? attributeTime(wrapper, TIME_ATTRIBUTES, times);
  if (stated && (stated.timed || !isWhole(shown))) return inShownOffset(stated, shown);
  return isWhole(shown) ? shown : (attributeTime(element, EPOCH_ATTRIBUTES, times) ?? shown);
}

function stampOf(element: Element, at: number, time: FoundTime, label: string): Stamp {
  const property = element.attr('itemprop') ?? '';
  const isPublished = PUBLISHED_PROPERTY.test(property);
  const names = `${element.names} ${element.parent && element.parent.textLength < MAX_RUN_LENGTH ? element.parent.names : ''}`;
  const isDecoy =
    DECOY_LABEL.test(label) || (DECOY_NAME.test(names) && !names.includes('published')) || property === 'dateModified';
  return {
    element,
    at,
    time,
    slot: slotOf(element),
    isDecoy: isDecoy && !isPublished,
    isLabelled: isPublished || element.tag === 'time' || POSTED_LABEL.test(label),
  };
}

/** The words that introduce a run of text: "Joined:", or "Last edited by", a name and "on". */
function labelBefore(page: Page, at: number, element: Element): string {
  let label = '';
  for (const run of page.texts.slice(Math.max(0, at - 3), at).reverse()) {
    let line = element;
    while (!line.type.block && line.parent) line = line.parent;
    const isTerm =
      !label &&
      (/^d[td]$|^t[hd]$/.test(line.tag) || /[:：]\s*$/.test(run.text)) &&
      run.textLength < 16 &&
      !run.parent.links;
    if (run.textLength > 30 || !(line.contains(run) || isTerm) || mayHoldTime(run.text)) break;
    label = `${run.text} ${label}`;
  }
  return label;
}

function shownStamps(page: Page, times: TimeContext): Stamp[] {
  return page.texts.flatMap(({ text, textLength, parent, index }) => {
    if (textLength > MAX_RUN_LENGTH || !mayHoldTime(text, times.lang)) return [];
    const following = page.texts[index + 1];
    const line = tidy(
      following && following.textLength < 16 && CLOCK.test(following.text) ? `${text} ${following.text}` : text,
    );
    const found = findTimes(line, times);
    const [first] = found;
    if (!first || line.length - found.reduce((sum, { start, end }) => sum + end - start, 0) > MAX_WORDS_AROUND)
      return [];
    const label = `${labelBefore(page, index, parent)}${line.slice(0, first.start)}`;
    const edited = /^\s*(?:[编編][辑輯]|修改|加入|注册|更新)$/.test(line.slice(first.end)) ? ' edited' : '';
    return stampOf(parent, index, exactTime(parent, wholeTime(parent, first, times), times) ?? first, label + edited);
  });
}

/** Times that only the markup has, for a script to show. */
function markedStamps(page: Page, times: TimeContext, shown: Stamp[]): Stamp[] {
  const taken = new Set(shown.flatMap(({ element }) => [element, element.parent]));
  return page.elements.flatMap((element) => {
    if (!element.attributes.length || element.textLength > MAX_WORDS_AROUND || taken.has(element)) return [];
    const isMarked = element.tag === 'time' || (!element.links && /time|date|\bago\b/i.test(element.className));
    const time = isMarked
      ? exactTime(element, undefined, times)
      : PUBLISHED_PROPERTY.test(element.attr('itemprop') ?? '') && attributeTime(element, ['content'], times);
    return time ? stampOf(element, element.textStart, time, labelBefore(page, element.textStart, element)) : [];
  });
}

/** The page's stamps outside quotations, in the order of their elements. */
export function stampsOf(page: Page, layout: Layout, times: TimeContext): Stamp[] {
  const first = shownStamps(page, times);
  // One 25/03/2024 shows how to read every 05/03/2024 on the page.
  const dayFirst = first.find(({ time }) => !time.ambiguous && time.dayFirst !== undefined)?.time.dayFirst;
  const isMisread = first.some(({ time }) => time.ambiguous && dayFirst !== undefined && time.dayFirst !== dayFirst);
  const shown = isMisread ? shownStamps(page, { ...times, dayFirst }) : first;
  const isQuoted = inherited(false, (element, above) => above || isQuote(element));
  return [...shown, ...markedStamps(page, { ...times, dayFirst }, shown)]
    .filter(
      ({ element, time }) => time.instant < times.now + AHEAD_MS && !isQuoted(element) && !layout.isHidden(element),
    )
    .sort((a, b) => a.element.index - b.element.index);
}
