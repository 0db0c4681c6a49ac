import type { Outline } from '../article/index.ts';
import type { Context } from '../context.ts';
import { type Element, linkDensity, type Page } from '../dom/index.ts';
import { nextPage } from '../pager/index.ts';
import { sumBy } from '../records/collections.ts';
import { isForumEngine } from '../records/forum.ts';
import { ARTICLE_URL, BOARD_URL, HOME_URL } from '../records/urls.ts';
import { isBoard } from './board.ts';
import { HEADLINE_WEIGHT } from './links.ts';
import type { Row } from './row.ts';
import { surveyOf } from './survey.ts';

/** In letters, or their equivalent. A section's introduction, an address or a disclaimer is shorter than this. */
const SOLID_SIZE = 500;
const BRIEF_SIZE = 100;
/** Teasers have more of their text in links than this, even with long excerpts. */
const PROSE_LINK_DENSITY = 0.06;
/** A section's name is shorter than this, and a headline longer. */
const MIN_HEADLINE_SIZE = 20;
/** A section, an archive, a later page of one, or a search's results. */
const SECTION_URL =
  /\/(?:category|tags?|search)(?:\/[a-z%-]{1,30}){0,2}\/?(?:\?|$)|\/(?:list|node|col)[\d_-]{0,16}(?:\.\w+|\/index\.\w+)(?:\?|$)|\/page\/\d{1,4}\/?$|\/20\d\d\/(?:\d\d\/)?$/i;
const NOTHING_YET =
  /^\W*(?:暂无|暫無|没有找到|还没有)(?:任何|相关)?(?:数据|内容|內容|信息|記錄|记录|文章|新闻|主题|帖子)|共\s?0\s?条|^\W*(?:there are )?no (?:posts|articles|news|topics|threads|results|entries)\b/i;

/** Negative where the address speaks for a list; positive where it or the markup speaks for an article. */
function leaning(page: Page, context: Context, { data }: Outline): number {
  const url = page.url?.slice(0, 500) ?? '';
  const isForum = BOARD_URL.test(url) || isForumEngine(page, context);
  if (HOME_URL.test(url) || SECTION_URL.test(url) || (isForum && !data.isArticle)) return -1;
  return Number(ARTICLE_URL.test(url)) + Number(data.isArticle || page.metas.has('article:published_time'));
}

/** Whether the would-be story is only the list's own text. A story's links stand within its sentences; a teaser's leads it. */
function isMadeOf(container: Element, rows: Row[]): boolean {
  const teasers = rows.filter(
    ({ element, link }) => element.tag !== 'p' || link.element.textStart === element.textStart,
  );
  if (teasers.length < 2) return false;
  const inside = teasers.filter(({ element }) => container.contains(element) || element.contains(container));
  return sumBy(inside, ({ element }) => element.textLength) > container.textLength * 0.6;
}

/** A lone "row" that holds the page's own unlinked headline and its story is the page itself, with one link on it. */
function isWholePage([row, another]: Row[], { headline, container }: Outline): boolean {
  const top = headline?.confirmed ? headline.lines[0] : undefined;
  if (!row || another || !top || top.linkSize) return false;
  return row.element.contains(top.holder) && row.element.contains(container);
}

/**
 * Whether a page's main list outweighs what would be its story: a section with an introduction, a board with its
 * rules, a small site with one item or none. A plain article is let go before its links are looked at.
 */
export function isMainlyList(page: Page, context: Context, outline: Outline): boolean {
  const { headline, story, container } = outline;
  const size = sumBy(story, (line) => line.size - line.linkSize);
  const lean = leaning(page, context, outline);
  const isHeaded = !!headline?.confirmed && sumBy(headline.lines, (line) => line.size) >= MIN_HEADLINE_SIZE;
  const isProse = linkDensity(container) < PROSE_LINK_DENSITY;
  const signsOfArticle = Number(isHeaded) + Number(isProse && size >= (isHeaded ? BRIEF_SIZE : SOLID_SIZE)) + lean;
  if (lean >= 0 && signsOfArticle >= 2) return false;

  const survey = surveyOf(page, context);
  const rows = survey.rows.filter(({ element }) => !survey.layout.isAside(element));
  if (size >= BRIEF_SIZE && !survey.dated && isWholePage(rows, outline)) return false;
  if (!rows.length)
    return size < SOLID_SIZE && outline.lines.some(({ text }) => text.length < 60 && NOTHING_YET.test(text));
  const isDated = survey.dated > 0.5;
  const titles = rows.filter(({ link }) => link.weight >= HEADLINE_WEIGHT);
  const isPaged = !!nextPage(page);
  // "Ten things to know" is all teasers too, but under a headline of its own.
  if (isHeaded && size >= SOLID_SIZE && lean >= 0 && !isPaged) return false;
  if ((isDated || titles.length > rows.length / 2) && isMadeOf(container, rows)) return true;
  if (rows.length > (lean ? 1 : 2) && lean <= 0 && isBoard(page, context, survey)) return true;
  const listed = sumBy(
    isDated ? rows : titles,
    ({ link, element }) => link.weight + element.textLength - link.element.textLength,
  );
  const signs = Number(isDated) + Number(isPaged) - lean - 2 * Number(isHeaded);
  // Each sign of a list lets it win over a longer text.
  return listed * 2 ** (signs - 1) > size && (signs > 0 || (size < SOLID_SIZE / 2 && !isHeaded));
}
