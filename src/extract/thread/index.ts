import type { Extraction } from '../../domain/reading.ts';
import type { Context } from '../context.ts';
import type { Page } from '../dom/index.ts';
import { nextPage } from '../pager/index.ts';
import { readBulletin } from './bulletin.ts';
import { findCounts } from './counts.ts';
import { evidenceOf } from './evidence.ts';
import { postIdOf } from './post.ts';
import { findPosts } from './posts.ts';
import { sheetOf } from './sheet.ts';
import { findTitle } from './title.ts';

/** A thread's counts stand within so many runs of text above its title. */
const COUNTS_REACH = 30;

/** Reads a forum's thread or a question with its answers. Gives nothing for any other page. */
export function readThread(page: Page, context: Context): Extraction | undefined {
  const evidence = evidenceOf(page, context);
  if (evidence.points <= 0) return undefined;
  const sheet = sheetOf(page, context);
  const title = findTitle(page, sheet.layout);
  const found = readBulletin(sheet) ?? findPosts(sheet, title?.element, evidence);
  const [first, second] = found;
  if (!first) return undefined;
  const from = Math.min(title?.element?.textStart ?? 0, first.region.body.textStart) - COUNTS_REACH;
  const to = page.elements[second?.region.start ?? first.region.end]?.textStart ?? page.texts.length;
  return {
    reading: {
      kind: 'thread',
      url: page.url,
      lang: context.lang,
      title: title?.text,
      ...findCounts(page, sheet.layout, from, to),
      next: nextPage(page),
      posts: found.map(({ author, stamp, text }) => ({ author: author?.name, published: stamp?.time.published, text })),
    },
    hints: { postIds: found.map(({ region }) => postIdOf(region)) },
  };
}
