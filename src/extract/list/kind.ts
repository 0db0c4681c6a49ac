import type { Context } from '../context.ts';
import { childElements, closest, type Element, linkDensity, type Page } from '../dom/index.ts';
import { nextPage } from '../pager/index.ts';
import { between, sumBy } from '../records/collections.ts';
import { kindOf } from '../records/layout.ts';
import { ARTICLE_URL, BOARD_URL, HOME_URL, LIST_URL, siteOf } from '../records/urls.ts';
import { isBoard } from './board.ts';
import { HEADLINE_WEIGHT } from './links.ts';
import type { Row } from './row.ts';
import { type Survey, surveyOf } from './survey.ts';

/** What the page would give if it were taken for an article. */
export interface Story {
  container: Element;
  /** In letters; a Han character counts as two. */
  size: number;
  /** Whether it has a headline that the page's own name bears out. */
  hasHeadline: boolean;
  /** Whether the page calls itself an article, in its JSON-LD or Open Graph tags. */
  isDeclared: boolean;
}

/** A section's introduction, an address or a disclaimer is shorter than this. */
const SOLID_SIZE = 500;
/** A brief, or a picture's caption, is no shorter. */
const BRIEF_SIZE = 60;
/** Teasers have more of their text in links than this, even with long excerpts. */
const PROSE_LINK_DENSITY = 0.04;
/** An excerpt lies within so many levels of its teaser. */
const TEASER_LEVELS = 4;

/** Whether an element is in one of several like records that each have a linked heading. */
function isInTeaser(page: Page, element: Element): boolean {
  const hasLinkedHeading = ({ index, end, links }: Element): boolean =>
    links > 0 &&
    ['h1', 'h2', 'h3', 'h4'].some((tag) => between(page.all(tag), (it) => it.index, index, end)[0]?.linkLength);
  return !!closest(element, (record) => {
    if (record.depth < element.depth - TEASER_LEVELS || !record.parent || !hasLinkedHeading(record)) return false;
    return (
      childElements(record.parent).filter((it) => kindOf(it) === kindOf(record) && hasLinkedHeading(it)).length > 1
    );
  });
}

/** Whether the would-be story is only the list's own text. A story's links stand within its sentences; a teaser's leads it. */
function isMadeOf({ container }: Story, rows: Row[]): boolean {
  const teasers = rows.filter(
    ({ element, link }) => element.tag !== 'p' || link.element.textStart - element.textStart < 1,
  );
  if (teasers.length > 1 && teasers.some(({ element }) => element.contains(container))) return true;
  const inside = teasers.filter(({ element }) => container.contains(element));
  return inside.length > 1 && sumBy(inside, ({ element }) => element.textLength) > container.textLength * 0.6;
}

/** Positive where the page's address and markup speak for an article, and negative for a list. */
function leaning(page: Page, story: Story): number {
  const url = page.url ?? '';
  if (HOME_URL.test(url) || BOARD_URL.test(url) || LIST_URL.test(url)) return -1;
  return Number(ARTICLE_URL.test(url)) + Number(story.isDeclared);
}

function outweighs(page: Page, { rows, dated, layout }: Survey, story: Story, lean: number): boolean {
  const central = rows.filter(({ element }) => !layout.isAside(element));
  const headlines = central.filter(({ link }) => link.weight >= HEADLINE_WEIGHT);
  const size = sumBy(headlines, ({ link, element }) => link.weight + element.textLength - link.element.textLength);
  if (lean < 0)
    return story.size < SOLID_SIZE ? central.length > 0 : size > story.size / 2 && (dated > 0.5 || size > story.size);
  // A short story, or one that is all pictures, has more in its side lists than in itself.
  if (story.hasHeadline && (lean > 0 || story.size >= SOLID_SIZE / 2))
    return lean < 2 && dated > 0.7 && size > 3 * story.size && !!nextPage(page);
  if (story.size < BRIEF_SIZE) return headlines.length > 0 || (dated > 0.5 && central.length > 0);
  return story.size < SOLID_SIZE && size > story.size * (dated > 0.5 ? 1 : 3);
}

/** Whether a page is a list rather than the article that it could be read as. Costs next to nothing on a plain article. */
export function isListPage(page: Page, context: Context, story: Story): boolean {
  const lean = leaning(page, story);
  const isProse = story.container.links < 3 || linkDensity(story.container) < PROSE_LINK_DENSITY * (1 + 3 * lean);
  const isSolid = story.size >= (story.hasHeadline && lean > 0 ? BRIEF_SIZE : SOLID_SIZE);
  if (lean >= 0 && isSolid && isProse && !isInTeaser(page, story.container)) return false;
  const survey = surveyOf(page, context);
  if (isMadeOf(story, survey.rows)) {
    // "Ten best" articles are teasers too, but lead elsewhere, or say what they are.
    const leadsAway =
      sumBy(survey.rows, ({ link }) => siteOf(link.url) !== siteOf(page.url ?? link.url)) > survey.rows.length / 2;
    return !(story.hasHeadline && story.isDeclared && lean > 1 && (leadsAway || survey.dated < 0.5));
  }
  if (survey.rows.length > 2 && survey.dated > 0.5 && !story.isDeclared && isBoard(page, context, survey) && lean < 1)
    return true;
  return outweighs(page, survey, story, lean);
}
