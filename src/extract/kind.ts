import type { Outline } from './article/index.ts';
import type { Line } from './article/lines.ts';
import { closest, type Page } from './dom/index.ts';
import { type Obstacle, silentObstacle, statedObstacle } from './obstacle.ts';

/** Sizes are in letters, or their equivalent. */
const MIN_TITLE_SIZE = 20;
/** So much running text is an article, with or without a headline. */
const SURE_PROSE = 600;
/** A news flash is one sentence. */
const MIN_PROSE = 30;
const MIN_LIST_LINKS = 3;
/** A teaser's text follows its link within so many lines of dates, names and counts. */
const TEASER_REACH = 8;

const sizeOf = (lines: Line[]): number => lines.reduce((sum, { size }) => sum + size, 0);
const isLinkedTitle = (line: Line): boolean => line.linkSize >= MIN_TITLE_SIZE && line.linkSize > line.size / 2;

function shapeOf({ holder }: Line): string {
  const block = closest(holder, ({ type }) => type.block) ?? holder;
  return `${block.depth} ${block.tag} ${block.className.split(' ', 1)}`;
}

/** For each sentence of the story that follows a linked title: that title. */
function introductions({ story, lines, headline }: Outline): Map<Line, Line> {
  const titles = new Map<Line, Line>();
  const top = headline?.confirmed ? (headline.lines.at(-1)?.index ?? -1) : -1;
  for (const sentence of story.filter((line) => line.isSentence)) {
    const from = Math.max(sentence.index - TEASER_REACH, top < sentence.index ? top + 1 : 0);
    const before = lines.slice(from, sentence.index).findLast((line) => isLinkedTitle(line) || line.isSentence);
    if (before && isLinkedTitle(before)) titles.set(sentence, before);
  }
  return titles;
}

/** Whether most of the story is scraps, each under a link to the rest of it. */
function isScraps(introduced: Map<Line, Line>, prose: number): boolean {
  return introduced.size >= MIN_LIST_LINKS && sizeOf([...introduced.keys()]) > 0.6 * prose;
}

/** Whether the story is one of several texts under links of one kind, as on a blog's front page. */
function isOneOfMany({ story, lines }: Outline, introduced: Map<Line, Line>): boolean {
  const opening = story.find((line) => line.isSentence);
  const title = opening && introduced.get(opening);
  if (!title) return false;
  const shape = shapeOf(title);
  let count = 0;
  let titleAt = Number.NEGATIVE_INFINITY;
  for (const line of lines) {
    if (isLinkedTitle(line) && shapeOf(line) === shape) titleAt = line.index;
    else if (line.index - titleAt <= TEASER_REACH && line.size - line.linkSize > 60) {
      count++;
      titleAt = Number.NEGATIVE_INFINITY;
    }
  }
  return count >= MIN_LIST_LINKS;
}

/** Whether the page's own headline stands right over the story. */
function isHeaded({ headline, story, lines }: Outline): boolean {
  const top = headline?.lines[0];
  const first = story[0];
  if (!top || !first || top.index > first.index || headline.score < 4) return false;
  const between = lines.slice(top.index + 1, first.index);
  return between.filter(isLinkedTitle).length < (headline.confirmed && top.heading === 1 ? 8 : MIN_LIST_LINKS);
}

function isNamedBody({ survey, container }: Outline): boolean {
  return survey.role(container) === 'body' && !container.links;
}

function isFrontAddress(page: Page): boolean {
  return /^https?:\/\/[^/]+\/(?:(?:index|default)\.\w+)?$/.test(page.url ?? '');
}

/** What a page that is no thread is. `isDated` says whether a date stands by its headline. */
export function kindOf(page: Page, outline: Outline, isDated: () => boolean): 'article' | 'list' | Obstacle {
  const { story, lines, data, headline } = outline;
  const prose = sizeOf(story.filter((line) => line.isSentence));
  const titles = lines.filter(isLinkedTitle);
  const linked = sizeOf(titles);
  const stated = statedObstacle(page, outline, prose, linked);
  // A news flash may be about a deleted post or an outage, but only a story has a date.
  if (stated && !(prose && headline?.confirmed && isDated())) return stated;

  const isListed = titles.length >= MIN_LIST_LINKS;
  const isDeclared = data.isArticle || page.metas.has('article:published_time') || page.metas.has('articletitle');
  const headed = isHeaded(outline);
  const introduced = introductions(outline);
  // A short headline may be a section's name, unless plain prose follows it.
  const opening = story.find((line) => line.isSentence);
  const opensPlainly = headline?.confirmed && opening !== undefined && !introduced.has(opening);
  const isOwn =
    headed && ((headline?.lines[0]?.size ?? 0) >= MIN_TITLE_SIZE || Boolean(opensPlainly && (isDeclared || isDated())));
  const isTeasers = isScraps(introduced, prose) || isOneOfMany(outline, introduced);
  if (isTeasers && !(isOwn && headline?.confirmed && (isDeclared || isDated()))) return 'list';
  if (isListed && isFrontAddress(page) && prose < linked) return 'list';

  const size = sizeOf(story);
  const plain = story.reduce((sum, line) => sum + line.size - 2 * line.linkSize, 0);
  if (prose >= SURE_PROSE && plain > size / 3 && (headed || prose * 3 > linked || prose > 5 * SURE_PROSE))
    return 'article';
  if (size >= MIN_PROSE && headed && (isOwn || !isListed) && (isDeclared || isDated())) return 'article';
  if (prose && isNamedBody(outline) && isDated()) return 'article';
  if (size >= MIN_PROSE && (prose || size > SURE_PROSE) && plain > linked * (isOwn ? 0.2 : 2)) return 'article';
  const isMostlyLinks = titles.length > 0 && page.root.linkLength > page.root.textLength / 2;
  return isListed || (isMostlyLinks && !page.all('script').length) ? 'list' : silentObstacle(page);
}
