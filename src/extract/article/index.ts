import type { ArticleReading } from '../../domain/reading.ts';
import type { Context } from '../context.ts';
import type { Element, Page } from '../dom/index.ts';
import { nextArticlePage } from '../pager/index.ts';
import { timeContextOf } from '../records/times.ts';
import { findBody } from './body.ts';
import { bylineOf } from './byline.ts';
import { creditOf } from './credit.ts';
import { frameOf } from './frame.ts';
import { bestHeadline, type Headline, headlineCandidates, type Titles, titleOf, titlesOf } from './headline.ts';
import { imageOf } from './image.ts';
import { type Line, linesOf } from './lines.ts';
import { type LinkedData, linkedDataOf } from './linked-data.ts';
import { publishedOf } from './published.ts';
import { sectionOf } from './section.ts';
import { showsDate } from './shown-time.ts';
import { joinLines, storyLines } from './story.ts';
import { Survey } from './survey.ts';

/** Where a page's headline and story are, if it is taken for an article. */
export interface Outline {
  lines: Line[];
  survey: Survey;
  data: LinkedData;
  titles: Titles;
  headline: Headline | undefined;
  container: Element;
  story: Line[];
}

export function outlineOf(page: Page): Outline {
  const lines = linesOf(page);
  const survey = new Survey(page, lines);
  const data = linkedDataOf(page);
  const titles = titlesOf(page, data);
  // A sure headline helps to find the body, and the body then settles which line is the headline.
  const candidates = headlineCandidates(page, lines, survey, titles);
  const likely = bestHeadline(candidates, survey);
  const body = findBody(page, survey, likely?.confirmed ? likely.lines[0] : undefined);
  const headline = bestHeadline(candidates, survey, body?.lines[0]?.index);
  const story = body ? storyLines(body, headline?.lines ?? [], lines, survey) : [];
  return { lines, survey, data, titles, headline, container: body?.container ?? page.root, story };
}

/** Outside North America, English too writes 05/03 for the fifth of March. */
function writesDayFirst(page: Page): boolean {
  const locale = page.all('html')[0]?.attr('lang') ?? page.meta('og:locale') ?? '';
  return (
    /^en[-_](?:gb|ie|au|nz|in|za|sg|hk)/i.test(locale) ||
    /^[^/]*\/\/[^/]+(?:\.(?:uk|ie|au|nz|in|za)|\/en-(?:gb|ie|au|nz|in|za))\//.test(page.url ?? '')
  );
}

export function readArticle(page: Page, context: Context, outline = outlineOf(page)): ArticleReading {
  const { lines, survey, data, titles, headline, container, story } = outline;
  const frame = frameOf(page, survey, lines, headline?.lines ?? [], story);
  const times = { ...timeContextOf(context), dayFirst: writesDayFirst(page) || undefined };
  return {
    kind: 'article',
    url: page.url,
    lang: context.lang,
    title: titleOf(headline, titles),
    published: publishedOf(page, frame, data, times),
    author: bylineOf(page, frame, data, titles.sites, times),
    source: creditOf(page, frame, times),
    text: joinLines(story),
    image: imageOf(page, container, data),
    section: sectionOf(page, lines, headline?.lines[0], data),
    next: nextArticlePage(page),
  };
}

/** Whether a date stands by the headline, as it does on an article and not on a section's front. */
export function isDated(page: Page, context: Context, { lines, survey, headline, story }: Outline): boolean {
  const { notes } = frameOf(page, survey, lines, headline?.lines ?? [], story);
  // Past a link to another article, the date is that article's.
  const end = notes.find(({ line, place }) => place === 'below' && line.isLink && line.size > 40)?.line.index;
  const own = notes.filter(({ line }) => end === undefined || line.index < end);
  return showsDate(own, timeContextOf(context));
}
