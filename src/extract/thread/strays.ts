import { commonAncestor, type Element, linkDensity } from '../dom/index.ts';
import { between, maxBy } from '../records/collections.ts';
import { type FoundPost, readPost } from './post.ts';
import { bodyScore } from './repeated.ts';
import { type Sheet, type Span, spanOf } from './sheet.ts';
import type { Stamp } from './stamps.ts';
import { headlineOf } from './teasers.ts';
import { BODY_NAME, isAdvertisement } from './vocabulary.ts';

/** A text that its markup does not name must say at least this much, in letters, to count as a post. */
const MIN_UNNAMED_PROSE = 30;
const MAX_LINK_DENSITY = 0.8;
const SENTENCE_WEIGHT = 15;
const RICH_TEXT_NAME = /rich-?_?(?:text|content)|markdown|(?:post|topic|question|thread)[_-]{0,2}(?:content|body|text)/;
const POST_NAME = /comment|repl[yi]|answer|post/;
/** A reply's head and text part ways within so many levels. */
const MAX_LEVELS = 6;
const MAX_STRAY_ELEMENTS = 1000;
/** A post's head may hold its time twice, and is cheap to search again. */
const SMALL_ELEMENTS = 30;
/** How many elements before the title an opening post's head may begin. */
const HEAD_REACH = 40;

/** With no other record to compare it with, an opening post is told by being running text, close to the title. */
function openingFit(sheet: Sheet, element: Element, title: Element): number {
  const perRun = sheet.proseOf(element) / (element.textEnd - element.textStart);
  const distance = title.depth - commonAncestor(title, element).depth;
  return (
    Math.sqrt(Math.min(1, perRun / SENTENCE_WEIGHT)) * 0.85 ** distance * (RICH_TEXT_NAME.test(element.names) ? 1.5 : 1)
  );
}

function bestBody(sheet: Sheet, { start, end }: Span, stamp: Stamp | undefined, title?: Element): Element | undefined {
  const candidates = sheet.page.elements
    .slice(start, end)
    .filter(
      (it) => it.end <= end && it.textLength && it.tag !== 'a' && !title?.contains(it) && !sheet.layout.isAside(it),
    );
  return maxBy(
    candidates,
    (element) => bodyScore(sheet, element, stamp?.element) * (title ? openingFit(sheet, element, title) : 1),
  );
}

function isMessage(sheet: Sheet, body: Element): boolean {
  const prose = sheet.proseOf(body);
  return prose >= MIN_UNNAMED_PROSE || (prose >= 2 && BODY_NAME.test(body.names));
}

/** The opening post, where it has a template of its own: the prose between the title and the first reply. */
export function findOpening(
  sheet: Sheet,
  title: Element | undefined,
  first: FoundPost | undefined,
): FoundPost | undefined {
  const end = first?.region.start ?? sheet.page.elements.length;
  if (!title || title.index >= end) return undefined;
  const stamps = sheet.stampsIn({ start: title.index - HEAD_REACH, end }).filter(({ isDecoy }) => !isDecoy);
  const body = bestBody(sheet, { start: title.end, end }, stamps[0], title);
  if (!body || !isMessage(sheet, body) || (linkDensity(body) > MAX_LINK_DENSITY && !RICH_TEXT_NAME.test(body.names)))
    return undefined;
  // A topic's page on a news site has dated links where a thread has its text.
  if (linkDensity(body) > MAX_LINK_DENSITY / 2 && sheet.stampsIn(spanOf(body)).length > 2) return undefined;
  let root = body;
  let post: FoundPost;
  // Widens until it has a head, since a title may stand far above the post, beyond menus and other times.
  do {
    root = root.parent ?? root;
    const start = Math.max(root.index, Math.min(title.index - HEAD_REACH, body.index));
    post = readPost(sheet, { body, root, start, end: Math.min(root.end, end) }, new Set([title]));
  } while (
    root.parent &&
    !(post.stamp && post.author?.isMarked) &&
    !(root.contains(title) && (post.stamp || root.end > end))
  );
  // Some engines repeat the first post's author and time under the title.
  const isEcho =
    !!first &&
    post.author?.name === first.author?.name &&
    post.stamp?.time.published.slice(0, 10) === first.stamp?.time.published.slice(0, 10) &&
    !BODY_NAME.test(body.names);
  const isSigned = post.stamp
    ? !post.stamp.isDecoy
    : post.author?.isMarked &&
      post.author.element.index > title.index &&
      body.depth - root.depth <= MAX_LEVELS / 2 &&
      BODY_NAME.test(body.names);
  return isSigned && !isEcho ? post : undefined;
}

interface Search {
  /** The texts and times of the posts already found, in document order. */
  fences: Element[];
  tried: Set<Element>;
}

/** The post around a stamp that no post has taken: a reply to a reply, a best answer, or the only reply. */
function strayAt(sheet: Sheet, stamp: Stamp, { fences, tried }: Search, floor: number): FoundPost | undefined {
  let root = stamp.element;
  for (let up = 0; up < MAX_LEVELS && root.parent; up++) {
    root = root.parent;
    if (root.index < floor || root.end - root.index > MAX_STRAY_ELEMENTS || tried.has(root)) break;
    if (between(fences, ({ index }) => index, root.index, root.end).length) break;
    if (sheet.stampsIn(spanOf(root)).some((other) => other !== stamp && other.slot === stamp.slot)) break;
    // An element is searched once, however many times it holds.
    if (root.end - root.index > SMALL_ELEMENTS) tried.add(root);
    const body = bestBody(sheet, spanOf(root), stamp);
    if (!body || body.contains(stamp.element) || !isMessage(sheet, body) || linkDensity(body) > MAX_LINK_DENSITY)
      continue;
    const post = readPost(sheet, { body, root, ...spanOf(root) });
    const isSigned = post.author?.isMarked || (post.author && POST_NAME.test(root.names));
    if (isSigned && !headlineOf(sheet, root, body)) return isAdvertisement(sheet.page, root) ? undefined : post;
  }
  return undefined;
}

/** Posts whose template differs from that of the rest, after `start` in the page. */
export function findStrays(sheet: Sheet, posts: FoundPost[], start: number): FoundPost[] {
  const fences = posts
    .flatMap(({ region, stamp }) => (stamp ? [region.body, stamp.element] : region.body))
    .sort((a, b) => a.index - b.index);
  const bodies = posts.map(({ region }) => region.body);
  const search = { fences, tried: new Set<Element>() };
  const strays: FoundPost[] = [];
  let [floor, at] = [start, 0];
  for (const stamp of sheet.stampsIn({ start, end: sheet.page.elements.length })) {
    while ((bodies[at]?.end ?? Number.POSITIVE_INFINITY) <= stamp.element.index) at++;
    if (stamp.isDecoy || bodies[at]?.contains(stamp.element)) continue;
    const post = strayAt(sheet, stamp, search, floor);
    if (!post) continue;
    strays.push(post);
    floor = post.region.end;
  }
  return strays;
}
