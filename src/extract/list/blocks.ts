import { commonAncestor, type Element, type Page } from '../dom/index.ts';
import { maxBy, sumBy } from '../records/collections.ts';
import { ancestorAt, type Layout } from '../records/layout.ts';
import { ARTICLE_URL, BOARD_URL, THREAD_URL } from '../records/urls.ts';
import { HEADLINE_WEIGHT, type Link } from './links.ts';
import { isDated, type Row } from './row.ts';

/** Rows of one template, in containers of one template. */
export interface Block {
  rows: Row[];
  score: number;
  /** The share of rows that show a date. */
  dated: number;
}

/** A title says no more for being longer than this, so a few summaries do not outweigh many headlines. */
const FULL_WEIGHT = 40;
const ASIDE_FACTOR = 0.15;
const HIDDEN_FACTOR = 0.4;
/** A container with several levels of repetition is tried at its busiest few. */
const MAX_LEVELS = 3;

const isItemUrl = (url: string): boolean => ARTICLE_URL.test(url) || THREAD_URL.test(url) || BOARD_URL.test(url);

/** Whether a block is more than a menu, which is all that there is on the page of an empty list. */
export function isItems({ rows, dated }: Block, layout: Layout): boolean {
  const isItem = ({ element, link }: Row): boolean =>
    Number(isItemUrl(link.url)) + Number(link.weight >= HEADLINE_WEIGHT) > Number(layout.isAside(element));
  return dated > 0.5 || sumBy(rows, isItem) > rows.length / 3;
}

/** Of a row's links, the title is a long one, and goes where most titles go. */
function rowsAt(links: Link[], depth: number): Row[] {
  const shapes = Map.groupBy(links, ({ shape }) => shape);
  const total = new Map([...shapes].map(([shape, same]) => [shape, sumBy(same, ({ weight }) => weight)]));
  return [...Map.groupBy(links, ({ element }) => ancestorAt(element, depth))].flatMap(([element, own]) => {
    const link = maxBy(own, ({ shape, weight }) => (total.get(shape) ?? 0) + weight);
    return link ? { element, link } : [];
  });
}

function blockOf(page: Page, layout: Layout, rows: Row[]): Block {
  const distinct = [...new Map(rows.map((row) => [row.link.url, row])).values()];
  const dated = sumBy(distinct, (row) => isDated(page, row)) / distinct.length;
  const worth = ({ element, link }: Row): number => {
    const title = Math.min(link.weight, FULL_WEIGHT) * (link.weight < HEADLINE_WEIGHT ? 0.3 : 1);
    const details = Math.min(Math.max(0, element.textLength - element.linkLength), FULL_WEIGHT) / 2;
    const address = isItemUrl(link.url) ? 1 : 0.5;
    const place = layout.isAside(link.element) ? ASIDE_FACTOR : layout.isHidden(link.element) ? HIDDEN_FACTOR : 1;
    return (title + details) * address * place;
  };
  // Buttons ("View forum posts") repeat their text; a daily bulletin may repeat its title, but has nothing better beside it.
  const variety = new Set(distinct.map(({ link }) => link.text)).size / distinct.length;
  return { rows, dated, score: sumBy(distinct, worth) * (1 + 1.5 * dated) * Math.max(variety, 0.3) };
}

/** The depths at which neighbouring links part ways, which is where rows begin. */
function rowDepths(column: Link[]): number[] {
  const depths = column.flatMap((link, at) => {
    const previous = column[at - 1];
    return previous && previous.url !== link.url ? commonAncestor(previous.element, link.element).depth + 1 : [];
  });
  const levels = [...Map.groupBy(depths, (depth) => depth)].sort((a, b) => b[1].length - a[1].length);
  const [only] = column;
  if (!levels.length && only) return [loneRow(only.element).depth];
  return levels.slice(0, MAX_LEVELS).map(([depth]) => depth);
}

/** A list of one has no neighbour to show where its row begins. */
function loneRow(link: Element): Element {
  let row = link;
  while (row.parent && link.depth - row.depth < 3 && !/^(?:li|tr|article)$/.test(row.tag)) {
    if (row.parent.links > 3 || row.parent.textLength > link.textLength + 200) break;
    row = row.parent;
  }
  return row;
}

/** Every run of repeated links on the page, the likeliest to be its main list first. */
export function blocksOf(page: Page, layout: Layout, links: Link[]): Block[] {
  const blocks: Block[] = [];
  for (const column of Map.groupBy(links, ({ element }) => layout.tagPath(element)).values()) {
    for (const depth of rowDepths(column)) {
      const containers = Map.groupBy(column, ({ element }) => layout.classPath(ancestorAt(element, depth - 1)));
      for (const members of containers.values()) blocks.push(blockOf(page, layout, rowsAt(members, depth)));
    }
  }
  return blocks.sort((a, b) => b.score - a.score);
}
