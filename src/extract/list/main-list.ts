import { maxBy } from '../records/collections.ts';
import { ancestorAt, kindOf, type Layout, trailOf } from '../records/layout.ts';
import { siteOf } from '../records/urls.ts';
import type { Block } from './blocks.ts';
import { HEADLINE_WEIGHT, type Link } from './links.ts';
import type { Row } from './row.ts';

/** A trait of at least this share of rows belongs to the list's template. */
const COMMON_SHARE = 0.15;

function common<T>(rows: Row[], traitOf: (row: Row) => T): Set<T> {
  const groups = [...Map.groupBy(rows, traitOf)];
  return new Set(groups.filter(([, same]) => same.length >= rows.length * COMMON_SHARE).map(([trait]) => trait));
}

/** Rows beside the block's own whose title is marked up differently: a lead story, one with a picture. */
function siblingRows(rows: Row[], links: Link[], shapes: Set<string>): Row[] {
  const depth = rows[0]?.element.depth ?? 0;
  const taken = new Set(rows.map(({ element }) => element));
  const containers = new Set(rows.map(({ element }) => element.parent));
  const kinds = common(rows, ({ element }) => kindOf(element));
  const sites = common(rows, ({ link }) => siteOf(link.url));
  const beside = Map.groupBy(links, ({ element }) => ancestorAt(element, depth));
  return [...beside].flatMap(([element, own]) => {
    if (taken.has(element) || !containers.has(element.parent)) return [];
    const isTwin = !!element.className && kinds.has(kindOf(element));
    const usual = own.filter(({ shape }) => shapes.has(shape));
    const titles =
      usual.length || !isTwin
        ? usual
        : own.filter(({ url, weight }) => weight >= HEADLINE_WEIGHT && sites.has(siteOf(url)));
    const link = maxBy(titles, ({ weight }) => weight);
    const isOneItem = new Set(titles.map(({ url }) => url)).size <= 2;
    return link && isOneItem && (link.weight >= HEADLINE_WEIGHT || kinds.has(kindOf(element))) ? { element, link } : [];
  });
}

/** Rows of the same template in another container, as pinned threads are. */
function detachedRows(rows: Row[], links: Link[], shapes: Set<string>, layout: Layout): Row[] {
  const [first] = rows;
  if (!first) return [];
  const height = first.link.element.depth - first.element.depth;
  const levels = Math.min(Math.max(height, 2), 3);
  const isMixed = rows.some(({ link }) => siteOf(link.url) !== siteOf(first.link.url));
  const trails = common(rows, ({ link }) => trailOf(link.element, levels));
  const taken = new Set(rows.map(({ element }) => element));
  return links.flatMap((link) => {
    const trail = isMixed || shapes.has(link.shape) ? trailOf(link.element, levels) : '';
    const element = ancestorAt(link.element, link.element.depth - height);
    const isSameRow = height >= 2 && trail.includes('.') && trails.has(trail) && element.tag === first.element.tag;
    if (!isSameRow || taken.has(element) || layout.isAside(element) || layout.isHidden(element)) return [];
    taken.add(element);
    return { element, link };
  });
}

/** A block's rows, with those that belong to the same list but stray from its template. */
export function mainRows({ rows }: Block, links: Link[], layout: Layout): Row[] {
  const shapes = common(rows, ({ link }) => link.shape);
  const own = [...rows, ...detachedRows(rows, links, shapes, layout)];
  const ownLinks = new Set(own.map(({ link }) => link));
  const strays = siblingRows(rows, links, shapes).filter(({ link }) => !ownLinks.has(link));
  return [...own, ...strays].sort((a, b) => a.link.element.index - b.link.element.index);
}
