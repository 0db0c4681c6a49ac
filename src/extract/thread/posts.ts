import type { Element } from '../dom/index.ts';
import { engineBodies } from './engines.ts';
import type { Evidence } from './evidence.ts';
import { type FoundPost, readPost } from './post.ts';
import { regionsOf } from './regions.ts';
import { seriesOf, withTwins } from './repeated.ts';
import type { Sheet } from './sheet.ts';
import { findOpening, findStrays } from './strays.ts';

/** The evidence that it takes when the first text has its own template, as an article above its comments has. */
const OPENING_POINTS = 2;
/** And when that text is all there is. */
const LONE_POST_POINTS = 3;
/** Above a submitted link's comments stands no more prose than this, in letters. */
const MAX_INTRODUCTION = 200;

const readAll = (sheet: Sheet, bodies: Element[]): FoundPost[] =>
  regionsOf(sheet, bodies).map((region) => readPost(sheet, region));

/** A best answer or a popular reply is often shown twice: at the top, and in its place. */
function inOrder(posts: FoundPost[]): FoundPost[] {
  const keyOf = ({ author, stamp, text }: FoundPost): string => `${author?.name}\n${stamp?.time.published}\n${text}`;
  const sorted = posts.toSorted((a, b) => a.region.body.index - b.region.body.index);
  const last = new Map(sorted.map((post) => [keyOf(post), post]));
  return sorted.filter((post) => !post.text || last.get(keyOf(post)) === post);
}

function byStructure(sheet: Sheet, title: Element | undefined, evidence: Evidence): FoundPost[] {
  const all = seriesOf(sheet);
  const series = all.find(
    ({ isTeasers, bodies }) => !isTeasers && bodies.length > 1 && !bodies.every(sheet.layout.isAside),
  );
  const isBoard = all.some(
    ({ isTeasers, bodies }) =>
      isTeasers && bodies.length > 2 * (series?.bodies.length ?? 0) && !bodies.some(sheet.layout.isAside),
  );
  if (isBoard && !evidence.isOneThread && (!series || series !== all[0])) return [];
  const replies = series ? readAll(sheet, withTwins(sheet, series.bodies)) : [];
  if (replies.filter(({ author }) => author).length < replies.length / 2) return [];
  const early = findStrays(sheet, replies, title?.end ?? 0);
  const firstReply = replies[0] ?? early[1];
  const opening = findOpening(sheet, title, firstReply);
  const strays = early.filter(
    ({ region }) =>
      !opening ||
      (region.start >= opening.region.body.end &&
        region.body !== opening.region.body &&
        !(opening.stamp && opening.stamp.element.index >= region.start && opening.stamp.element.index < region.end)),
  );
  const posts = inOrder([...(opening ? [opening] : []), ...replies, ...strays]);
  if (posts.length < 2) return evidence.isOneThread && evidence.points >= LONE_POST_POINTS ? posts : [];
  if (evidence.points >= OPENING_POINTS) return posts;
  return proseBefore(sheet, title, replies[0]) <= MAX_INTRODUCTION && replies.length ? posts : [];
}

function proseBefore(sheet: Sheet, title: Element | undefined, first: FoundPost | undefined): number {
  const end = first?.region.start ?? 0;
  const before = sheet.page.elements.slice(title && title.end <= end ? title.end : 0, end);
  return before.reduce((most, element) => (element.end <= end ? Math.max(most, sheet.proseOf(element)) : most), 0);
}

/** The page's posts in its own order; none if it is not a thread. */
export function findPosts(sheet: Sheet, title: Element | undefined, evidence: Evidence): FoundPost[] {
  const known = engineBodies(sheet.page, sheet.layout);
  if (known.length && evidence.points > 0) return inOrder(readAll(sheet, known));
  return byStructure(sheet, title, evidence);
}
