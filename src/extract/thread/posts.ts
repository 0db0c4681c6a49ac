import type { Element } from '../dom/index.ts';
import { sumBy } from '../records/collections.ts';
import { PROFILE_URL } from '../records/urls.ts';
import { buttonsIn } from './buttons.ts';
import { engineBodies } from './engines.ts';
import type { Evidence } from './evidence.ts';
import { type FoundPost, readPost } from './post.ts';
import { regionsOf } from './regions.ts';
import { type Series, seriesOf } from './repeated.ts';
import type { Sheet } from './sheet.ts';
import { findOpening, findStrays } from './strays.ts';
import { headlineOf } from './teasers.ts';
import { withTwins } from './twins.ts';
import { holderOf } from './vocabulary.ts';

/** The evidence that it takes when the first text has its own template, as an article above its comments has. */
const OPENING_POINTS = 2;
/** And when that text is all there is, with a point for an author who is marked as one. */
const LONE_POST_POINTS = 4;
/** Above a submitted link's comments stands no more prose than this, in letters. */
const MAX_INTRODUCTION = 200;

function readAll(sheet: Sheet, bodies: Element[], omitted?: Set<Element>): FoundPost[] {
  return regionsOf(sheet, bodies).map((region) => readPost(sheet, region, omitted));
}

/** A best answer or a popular reply is often shown twice: at the top, and in its place. */
function inOrder(posts: FoundPost[]): FoundPost[] {
  const keyOf = ({ author, stamp, text }: FoundPost): string => `${author?.name}\n${stamp?.time.published}\n${text}`;
  const sorted = posts.toSorted((a, b) => a.region.body.index - b.region.body.index);
  const last = new Map(sorted.map((post) => [keyOf(post), post]));
  return sorted.filter((post) => !post.text || last.get(keyOf(post)) === post);
}

/** The longest text between the title and a post. */
function proseBefore(sheet: Sheet, title: Element | undefined, { region: { start } }: FoundPost): number {
  const before = sheet.page.elements.slice(title && title.end <= start ? title.end : 0, start);
  const texts = before.filter((element) => element.end <= start && !sheet.layout.isAside(element));
  return texts.reduce((most, element) => Math.max(most, sheet.proseOf(element)), 0);
}

function repliesIn(sheet: Sheet, all: Series[]): FoundPost[] {
  for (const { isTeasers, bodies } of all) {
    if (isTeasers || bodies.length < 2 || bodies.every(sheet.layout.isAside)) continue;
    const whole = withTwins(sheet, bodies);
    const posts = readAll(sheet, whole, buttonsIn(sheet.page, whole));
    if (sumBy(posts, ({ author }) => !!author) >= posts.length / 2) return posts;
  }
  return [];
}

/** Where a script fills in the times, or they are too terse to read ("3d"), the links to members mark the posts. */
function undatedReplies(sheet: Sheet): FoundPost[] {
  const members = sheet.page
    .all('a')
    .filter((link) => link.textLength && PROFILE_URL.test(link.attr('href') ?? '') && !sheet.layout.isHidden(link));
  const isWordy = ({ bodies, score }: Series): boolean => score > 4 * bodies.length;
  return repliesIn(sheet, seriesOf(sheet, members).filter(isWordy));
}

function withOpening(sheet: Sheet, title: Element | undefined, replies: FoundPost[]): FoundPost[] {
  const strays = findStrays(sheet, replies, title?.end ?? 0);
  const opening = findOpening(sheet, title, replies[0] ?? strays[1]);
  if (!opening) return inOrder([...replies, ...strays]);
  const end = Math.max(opening.region.body.end, opening.stamp?.element.end ?? 0);
  return inOrder([opening, ...replies, ...strays.filter(({ region }) => region.start >= end)]);
}

/** An article's byline is set differently from its comments' heads; an opening post's often is not. */
function isSignedAlike(opening: FoundPost | undefined, reply: FoundPost): boolean {
  return (['author', 'stamp'] as const).every((part) => {
    const [own, other] = [opening?.[part], reply[part]].map((found) => found && holderOf(found.element).className);
    return !!own && own === other;
  });
}

function byStructure(sheet: Sheet, title: Element | undefined, { isOneThread, points }: Evidence): FoundPost[] {
  const dated = seriesOf(
    sheet,
    sheet.stamps.flatMap(({ isDecoy, element }) => (isDecoy ? [] : element)),
  );
  const [best] = dated;
  if (best?.isTeasers && !isOneThread && best.bodies.length > 1 && !best.bodies.some(sheet.layout.isAside)) return [];
  let replies = repliesIn(sheet, dated);
  if (!replies.length && points >= OPENING_POINTS) replies = undatedReplies(sheet);
  const [first] = replies;
  const members = new Set(replies.flatMap(({ author }) => (author?.isMarked ? author.name : [])));
  if (points < OPENING_POINTS && members.size < 2) return [];
  const posts = withOpening(sheet, title, replies);
  if (points < OPENING_POINTS && first && proseBefore(sheet, title, first) > MAX_INTRODUCTION) {
    return posts[0] !== first && isSignedAlike(posts[0], first) ? posts : [];
  }
  if (posts.length > 1) return posts;
  const [lone] = posts;
  if (!lone || !isOneThread || points + Number(lone.author?.isMarked) < LONE_POST_POINTS) return [];
  // Links to members' pages or products can make posts look like teasers, but an opening post is never among teasers.
  const { body } = lone.region;
  const hasOpening = best?.bodies.some((other) => other.contains(body) || body.contains(other));
  const missed = best && hasOpening ? repliesIn(sheet, [{ ...best, isTeasers: false }]) : [];
  return missed.length ? missed : posts;
}

/** Forum engines also list their threads with excerpts, and run the comments under a site's news. */
function isThread(sheet: Sheet, title: Element | undefined, posts: FoundPost[], evidence: Evidence): boolean {
  const [first] = posts;
  if (!first || evidence.isOneThread) return !!first;
  const headlines = new Set(posts.map(({ region }) => headlineOf(sheet, region.root, region.body)));
  if (headlines.size > Math.max(2, posts.length * 0.6) || !(first.stamp || first.author?.isMarked)) return false;
  return proseBefore(sheet, title, first) <= MAX_INTRODUCTION * (1 + evidence.points);
}

/** The page's posts in its own order; none if it is not a thread. */
export function findPosts(sheet: Sheet, title: Element | undefined, evidence: Evidence): FoundPost[] {
  const known = inOrder(readAll(sheet, engineBodies(sheet.page, sheet.layout)));
  const isKnown = isThread(sheet, title, known, evidence);
  if (isKnown && known.length > 1) return known;
  // One match may be a class that another site happens to share, or a question whose answers are marked differently.
  const found = byStructure(sheet, title, evidence);
  const isBetter = found.length > 1 && found.every(({ stamp, author }) => stamp && author?.isMarked);
  return isKnown && !isBetter ? known : found;
}
