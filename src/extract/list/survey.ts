import type { Context } from '../context.ts';
import type { Page } from '../dom/index.ts';
import { type Layout, layoutOf } from '../records/layout.ts';
import { timeContextOf } from '../records/times.ts';
import { blocksOf, isItems } from './blocks.ts';
import { type Link, linksOf } from './links.ts';
import { mainRows } from './main-list.ts';
import type { Row } from './row.ts';

/** A page's links, and its likeliest main list. */
export interface Survey {
  layout: Layout;
  links: Link[];
  rows: Row[];
  /** The share of those rows that show a date. */
  dated: number;
}

/** Deciding a page's kind and reading its list need the same survey. */
const surveys = new WeakMap<Page, Survey>();

export function surveyOf(page: Page, context: Context): Survey {
  const known = surveys.get(page);
  if (known) return known;
  const layout = layoutOf(page);
  const links = linksOf(page, layout, timeContextOf(context));
  const block = blocksOf(page, layout, links).find((it) => isItems(it, layout));
  const survey = { layout, links, rows: block ? mainRows(block, links, layout) : [], dated: block?.dated ?? 0 };
  surveys.set(page, survey);
  return survey;
}
