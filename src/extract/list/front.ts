import { closest, type Page } from '../dom/index.ts';
import { ARTICLE_URL, HOME_URL, siteOf } from '../records/urls.ts';
import { HEADLINE_WEIGHT, type Link } from './links.ts';
import type { Row } from './row.ts';
import type { Survey } from './survey.ts';

const SECTION_URL = /\/(?:index|list|default)[\w-]{0,8}\.\w+$/;
const FOOTER_NAME = /foot|copyright|friend/;
/** With fewer headlines than this, a page has one list and some trimmings. */
const MIN_HEADLINES = 12;
/** The share of a page's headlines that its main list must hold: on a home page, and elsewhere. */
const [HOME_SHARE, SECTION_SHARE] = [0.75, 0.45];
/** So many dated rows are a section's own list, however much stands around them. */
const MIN_DATED_ROWS = 8;

function isArticleLink({ url, weight, element }: Link): boolean {
  if (weight < HEADLINE_WEIGHT || !ARTICLE_URL.test(url) || SECTION_URL.test(url.replace(/\/\d{6,}\/.*/, '')))
    return false;
  return !closest(element, (it) => it.tag === 'footer' || (it.textLength < 1000 && FOOTER_NAME.test(it.names)));
}

function rowOf(link: Link): Row {
  const { parent } = link.element;
  return { link, element: parent?.links === 1 ? parent : link.element };
}

/** Every article link of a page that has no single main list; nothing for a page that has one. */
export function frontRows(page: Page, { layout, links, rows, dated }: Survey): Row[] | undefined {
  const isHome = HOME_URL.test(page.url ?? '');
  if (!isHome && dated > 0.7 && rows.length >= MIN_DATED_ROWS) return undefined;
  const sites = new Set([page.url ?? '', ...rows.map(({ link }) => link.url)].map(siteOf));
  const articles = links.filter((link) => isArticleLink(link) && sites.has(siteOf(link.url)));
  const central = new Set(articles.filter(({ element }) => !layout.isAside(element)).map(({ url }) => url));
  const listed = new Set(rows.map(({ link }) => link.url));
  const isInSections = isHome && new Set(rows.map(({ element }) => element.parent)).size > 2;
  const isOutnumbered =
    central.size >= MIN_HEADLINES && listed.size < central.size * (isHome ? HOME_SHARE : SECTION_SHARE);
  if (!isInSections && !isOutnumbered) return undefined;
  const known = new Map(rows.map((row) => [row.link, row]));
  const wanted = new Set(articles);
  return links.flatMap((link) => known.get(link) ?? (wanted.has(link) ? rowOf(link) : []));
}
