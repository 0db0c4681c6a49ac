import type { Context } from '../context.ts';
import type { Page } from '../dom/index.ts';
import { sumBy } from '../records/collections.ts';
import { isForumEngine } from '../records/forum.ts';
import { ancestorAt } from '../records/layout.ts';
import { BOARD_URL, FORUM_URL, THREAD_URL } from '../records/urls.ts';
import type { Row } from './row.ts';
import type { Survey } from './survey.ts';

const BOARD_HEADING =
  /^(?:replies|last (?:post|reply)|最[后後](?:发表|發表|回[复覆])|回[复覆] ?\/ ?(?:查看|浏览|点击))$/i;
const FILTERED = /[?&](?:filter|typeid|orderby|sort|order|prefix_id)=/;

const isBoardUrl = (url: string): boolean => BOARD_URL.test(url) && !THREAD_URL.test(url) && !FILTERED.test(url);

export function isBoard(page: Page, context: Context, { rows }: Survey): boolean {
  if (sumBy(rows, ({ link }) => THREAD_URL.test(link.url) || isBoardUrl(link.url)) > rows.length / 2) return true;
  if (isForumEngine(page, context)) return true;
  return (
    FORUM_URL.test(page.url ?? '') &&
    (/\/\/(?:bbs|forums?|tieba)\./.test(page.url ?? '') ||
      page.texts.some(({ text, textLength }) => textLength < 12 && BOARD_HEADING.test(text.trim())))
  );
}

/** On a forum's index each row begins with a board of its own; the thread beside it is only its latest. */
export function indexRows({ layout, links, rows }: Survey): Row[] | undefined {
  const boards = links.filter(({ url, element }) => isBoardUrl(url) && !layout.isAside(element));
  const leading = new Set<string>();
  let at = 0;
  for (const { element, link } of rows) {
    while ((boards[at]?.element.index ?? Number.POSITIVE_INFINITY) < element.index) at++;
    const board = boards[at];
    if (board && board.element.index <= link.element.index) leading.add(board.url);
  }
  if (!rows.length || leading.size < rows.length * 0.9) return undefined;
  const depth = rows[0]?.element.depth ?? 0;
  return boards.map((link) => ({ link, element: ancestorAt(link.element, depth) }));
}
