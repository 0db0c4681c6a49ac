import { isSentence } from './article/frame.ts';
import type { Outline } from './article/index.ts';
import type { Line } from './article/lines.ts';
import type { Page } from './dom/index.ts';
import { type Obstacle, silentObstacle, statedObstacle } from './obstacle.ts';

/** Sizes are in letters, or their equivalent. */
const MIN_TITLE_SIZE = 20;
/** So much running text is an article, with or without a headline. */
const SURE_PROSE = 600;
/** A news flash is one sentence. */
const MIN_PROSE = 30;
const MIN_LIST_LINKS = 3;

const sizeOf = (lines: Line[]): number => lines.reduce((sum, { size }) => sum + size, 0);
const isLinkedTitle = (line: Line): boolean => line.linkSize >= MIN_TITLE_SIZE && line.linkSize > line.size / 2;

/** Whether the prose comes in scraps, each under a link to the rest of it. */
function isTeasers({ survey, container, story, lines, headline }: Outline): boolean {
  const from = Math.max(survey.firstLine(container) - 3, headline?.confirmed ? (headline.lines[0]?.index ?? 0) + 1 : 0);
  let teasers = 0;
  let teased = 0;
  let sinceTitle = Number.POSITIVE_INFINITY;
  let scraps = 0;
  for (const line of lines.slice(from, survey.firstLine(container) + survey.lineCount(container))) {
    if (isLinkedTitle(line)) [sinceTitle, scraps] = [0, 0];
    else if (++sinceTitle < 6 && isSentence(line) && ++scraps < 3) {
      teasers += Number(scraps === 1);
      teased += line.size;
    }
  }
  return teasers >= MIN_LIST_LINKS && teased > 0.7 * Math.max(survey.proseIn(container), sizeOf(story));
}

/** Whether the page's own headline stands right over the story. */
function isHeaded({ headline, story, lines }: Outline): boolean {
  const top = headline?.lines[0];
  const first = story[0];
  if (!top || !first || top.index > first.index) return false;
  return lines.slice(top.index + 1, first.index).filter(isLinkedTitle).length < MIN_LIST_LINKS;
}

function isFrontAddress(page: Page): boolean {
  return /^https?:\/\/[^/]+\/(?:(?:index|default)\.\w+)?$/.test(page.url ?? '');
}

/** What a page that is no thread is. `isDated` says whether a date stands by its headline. */
export function kindOf(page: Page, outline: Outline, isDated: () => boolean): 'article' | 'list' | Obstacle {
  const { story, lines, data, headline } = outline;
  const prose = sizeOf(story.filter(isSentence));
  const stated = statedObstacle(page, outline, prose);
  if (stated) return stated;
  const titles = lines.filter(isLinkedTitle);
  const isListed = titles.length >= MIN_LIST_LINKS;
  const isDeclared = data.isArticle || page.metas.has('article:published_time') || page.metas.has('articletitle');
  const headed = isHeaded(outline);
  const isOwn = headed && (headline?.lines[0]?.size ?? 0) >= MIN_TITLE_SIZE;
  if (isTeasers(outline) && !(isDeclared && isOwn)) return 'list';
  if (isListed && isFrontAddress(page) && prose < sizeOf(titles)) return 'list';
  if (prose >= SURE_PROSE && (headed || prose * 3 > sizeOf(titles))) return 'article';
  const size = sizeOf(story);
  if (size >= MIN_PROSE && headed && (isOwn || !isListed) && (isDeclared || isDated())) return 'article';
  if (size >= MIN_PROSE && (prose || size > SURE_PROSE) && size > sizeOf(titles) * (isOwn ? 0.2 : 2)) return 'article';
  return isListed || (titles.length && page.root.linkLength > page.root.textLength / 2 && !page.all('script').length)
    ? 'list'
    : silentObstacle(page);
}
