import type { Extraction } from '../../domain/reading.ts';
import type { Context } from '../context.ts';
import type { Element, Page } from '../dom/index.ts';
import { surveyOf } from '../list/survey.ts';
import { nextPage } from '../pager/index.ts';
import { between, sumBy } from '../records/collections.ts';
import { BOARD_URL, THREAD_URL } from '../records/urls.ts';
import { readBulletin } from './bulletin.ts';
import { type Counts, findCounts } from './counts.ts';
import { describedThread } from './described.ts';
import { evidenceOf } from './evidence.ts';
import { postIdsOf } from './ids.ts';
import type { FoundPost } from './post.ts';
import { findPosts } from './posts.ts';
import { type Sheet, sheetOf } from './sheet.ts';
import { findTitle } from './title.ts';

/** A thread's counts stand within so many runs of text above its title. */
const COUNTS_REACH = 30;

/** Whether the would-be posts are the rows of a board, which also have authors and times. */
function areRows(page: Page, context: Context, posts: FoundPost[]): boolean {
  const rows = surveyOf(page, context).rows.filter(({ link }) => THREAD_URL.test(link.url) || BOARD_URL.test(link.url));
  const titled = new Map(rows.map(({ link, element }) => [link.text.replace(/^re: |\d+/gi, ''), element]));
  const bodies = posts.map(({ region }) => region.body);
  const held = sumBy(
    [...titled.values()],
    ({ index, end }) => between(bodies, (body) => body.index, index, end).length,
  );
  return titled.size > 1 && held > posts.length / 2;
}

/** The counts from just above the title to the first reply. */
function countsOf({ page, layout }: Sheet, title: Element | undefined, [first, second]: FoundPost[]): Counts {
  if (!first) return {};
  const from = Math.min(title?.textStart ?? 0, first.region.body.textStart) - COUNTS_REACH;
  const to = page.elements[second?.region.start ?? first.region.end]?.textStart ?? page.texts.length;
  return findCounts(page, layout, from, to);
}

/** Reads a forum's thread or a question with its answers. Gives nothing for any other page, unless it `isKnown` for one. */
export function readThread(page: Page, context: Context, isKnown = false): Extraction | undefined {
  const evidence = isKnown ? { points: Number.POSITIVE_INFINITY, isOneThread: true } : evidenceOf(page, context);
  if (evidence.points <= 0) return undefined;
  const sheet = sheetOf(page, context);
  const title = findTitle(page, sheet.layout);
  const found = readBulletin(sheet) ?? findPosts(sheet, title?.element, evidence);
  if (found.length && !evidence.isOneThread && areRows(page, context, found)) return undefined;
  const described = evidence.isOneThread ? describedThread(page, sheet.times) : undefined;
  // Descriptions cut texts short, so they stand in only for posts that the page does not show.
  const isUnshown = !!described && found.length < 2 && described.posts.length > found.length;
  const posts = isUnshown
    ? described.posts
    : found.map(({ author, stamp, text }) => ({ author: author?.name, published: stamp?.time.published, text }));
  if (!posts.length) return undefined;
  const counts = countsOf(sheet, title?.element, found);
  return {
    reading: {
      kind: 'thread',
      url: page.url,
      lang: context.lang,
      title: (isUnshown && described.title) || title?.text,
      views: counts.views ?? described?.views,
      replies: counts.replies ?? described?.replies,
      next: nextPage(page),
      posts,
    },
    hints: {
      postIds: isUnshown
        ? undefined
        : postIdsOf(
            page,
            found.map(({ region }) => region),
          ),
    },
  };
}
