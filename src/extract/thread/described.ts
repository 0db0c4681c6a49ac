import type { Post } from '../../domain/reading.ts';
import { parseTime, type TimeContext } from '../../text/dates/index.ts';
import { type Item, isItem, linkedItemsOf, listOf } from '../article/linked-data.ts';
import { type Page, parseHtml, textOf } from '../dom/index.ts';
import type { Counts } from './counts.ts';

/** A thread as its JSON-LD (schema.org) describes it, which is all that a page drawn by a script may have. */
export interface Described extends Counts {
  title: string | undefined;
  posts: Post[];
}

const OPENING_TYPE = /^(?:DiscussionForumPosting|Question)$/;
const MAX_NESTING = 20;

const stringOf = (value: unknown): string | undefined => (typeof value === 'string' && value.trim()) || undefined;

function postOf(item: Item, times: TimeContext): Post {
  const [author] = listOf(item.author);
  const written = stringOf(item.text ?? item.articleBody) ?? '';
  return {
    author: stringOf(isItem(author) ? author.name : author),
    published: parseTime(stringOf(item.datePublished ?? item.dateCreated) ?? '', times)?.published,
    // Some sites give markup, and others plain text with line breaks.
    text: textOf(parseHtml(/<\/[a-z]|<br/.test(written) ? written : `<pre>${written.replaceAll('<', '&lt;')}`).root),
  };
}

function withReplies(item: Item, depth = 0): Item[] {
  const replies = depth < MAX_NESTING ? [item.acceptedAnswer, item.suggestedAnswer, item.comment].flatMap(listOf) : [];
  return [item, ...replies.filter(isItem).flatMap((reply) => withReplies(reply, depth + 1))];
}

function countOf(item: Item, action: RegExp): number | undefined {
  const counter = listOf(item.interactionStatistic)
    .filter(isItem)
    .find(({ interactionType }) => action.test(JSON.stringify(interactionType) ?? ''));
  const count = Number(counter?.userInteractionCount);
  return Number.isInteger(count) ? count : undefined;
}

export function describedThread(page: Page, times: TimeContext): Described | undefined {
  const opening = linkedItemsOf(page).find((item) =>
    listOf(item['@type']).some((type) => OPENING_TYPE.test(stringOf(type) ?? '')),
  );
  if (!opening) return undefined;
  return {
    title: stringOf(opening.headline ?? opening.name),
    views: countOf(opening, /View/),
    replies: countOf(opening, /Comment|Reply/),
    posts: withReplies(opening)
      .map((item) => postOf(item, times))
      .filter(({ text }) => text),
  };
}
