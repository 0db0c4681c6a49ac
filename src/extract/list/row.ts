import type { ListItem } from '../../domain/reading.ts';
import { findTimes, mayHoldTime, parseTime, type TimeContext } from '../../text/dates/index.ts';
import { type Element, type Page, type Text, tidy } from '../dom/index.ts';
import { maxBy } from '../records/collections.ts';
import type { Link } from './links.ts';

/** One record of a list. */
export interface Row {
  element: Element;
  link: Link;
}

/** A row's date and counts are among its first or last runs of text. */
const EDGE_RUNS = 20;
/** A longer run is a summary, whose dates are the story's and not the row's. */
const MAX_DETAIL_LENGTH = 60;
const MAX_ROW_LENGTH = 400;

/** A row's runs of text other than its title. A bare link's row goes on up to the next link. */
function detailsOf(page: Page, { element, link }: Row): Text[] {
  const start = element.textStart;
  let end = element.textEnd;
  const follows = (): boolean => {
    const parent = page.texts[end]?.parent;
    return !!parent && !!element.parent?.contains(parent) && (parent === element.parent || !parent.links);
  };
  const isBare = element.textEnd - element.textStart === 1 && !element.type.block;
  if (isBare) while (end < element.textEnd + 2 && follows()) end++;
  const head = Math.min(end, start + EDGE_RUNS);
  const runs = [...page.texts.slice(start, head), ...page.texts.slice(Math.max(head, end - EDGE_RUNS), end)];
  return runs.filter((run) => !link.element.contains(run) || !link.text.includes(tidy(run.text).slice(0, 6)));
}

export function isDated(page: Page, row: Row): boolean {
  return detailsOf(page, row).some(
    ({ text, textLength, parent }) => parent.tag === 'time' || (textLength <= MAX_DETAIL_LENGTH && mayHoldTime(text)),
  );
}

/** A thread's row also shows its last reply, so the earliest time is the one when it was published. */
function publishedOf(details: Text[], times: TimeContext): string | undefined {
  const found = details.flatMap(({ text, textLength, parent }) => {
    const stated = parent.attr('datetime');
    if (stated) return parseTime(stated, times) ?? [];
    return textLength <= MAX_DETAIL_LENGTH ? findTimes(tidy(text), times) : [];
  });
  return maxBy(found, ({ instant }) => -instant)?.published;
}

export function itemOf(page: Page, row: Row, times: TimeContext): ListItem {
  const details = detailsOf(page, row);
  const rest = tidy(details.map(({ text }) => text).join(' ')).slice(0, MAX_ROW_LENGTH);
  return { url: row.link.url, text: row.link.text, row: rest, published: publishedOf(details, times) };
}
