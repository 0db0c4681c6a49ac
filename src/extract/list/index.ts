import type { Extraction } from '../../domain/reading.ts';
import type { Context } from '../context.ts';
import type { Page } from '../dom/index.ts';
import { nextPage } from '../pager/index.ts';
import { timeContextOf } from '../records/times.ts';
import { indexRows, isBoard } from './board.ts';
import { frontRows } from './front.ts';
import { itemOf } from './row.ts';
import { surveyOf } from './survey.ts';

/** Reads a page as a news list, a front page, or a forum's board or index. */
export function readList(page: Page, context: Context): Extraction {
  const survey = surveyOf(page, context);
  const next = nextPage(page);
  const board = isBoard(page, context, survey);
  const front = board || next ? undefined : frontRows(page, survey);
  const rows = (board ? indexRows(survey) : front) ?? survey.rows;
  const times = timeContextOf(context);
  const items = [...Map.groupBy(rows, ({ link }) => link.url).values()].flatMap(([row]) =>
    row ? itemOf(page, row, times) : [],
  );
  return {
    reading: { kind: 'list', url: page.url, links: items.map(({ url }) => url), next },
    hints: { items, front: !!front, board },
  };
}
