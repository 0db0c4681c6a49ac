import { childElements, closest, type Element, linkDensity, type Page } from '../dom/index.ts';
import { isClutter } from './clutter.ts';
import type { Line } from './lines.ts';
import type { Survey } from './survey.ts';

/** How far above the best block its sister blocks may branch off. */
const MAX_PART_LEVELS = 6;
const TEXT_CLASS = /^(?!text-(?!formatted|block|content|long)).*(?:text|body|paragraph|wysiwyg|prose|rte\b|copy)/i;

export interface Body {
  container: Element;
  lines: Line[];
}

/** One paragraph can outscore its short neighbours, when links among them weigh their parent down. */
function widen(best: Element, survey: Survey): Element {
  if (survey.lineCount(best) > 1 && !/^(?:p|[ou]l|blockquote|pre|table|tbody)$/.test(best.tag)) return best;
  if (survey.role(best) === 'body') return best;
  const outer = closest(best, (element) => element.parent?.textLength !== element.textLength) ?? best;
  const { parent } = outer;
  if (!parent) return best;
  const hasNeighbour = childElements(parent).some(
    (child) => child !== outer && child.tag === 'p' && survey.proseIn(child),
  );
  return hasNeighbour ? parent : best;
}

/** A body that adverts or pictures cut into pieces repeats one kind of block. */
function partsOf(container: Element, page: Page, survey: Survey): Element[] {
  const { tag, className, depth } = container;
  if (!className || tag === 'article') return [container];
  const scope = closest(container, (element) => element.tag === 'article' || element.depth <= depth - MAX_PART_LEVELS);
  // A class such as `row` means the same thing only in the same place.
  const textClass = className.split(/\s+/).find((name) => TEXT_CLASS.test(name));
  const isAlike = (element: Element): boolean =>
    textClass
      ? element.tag === tag && ` ${element.className} `.includes(` ${textClass} `)
      : element.className === className &&
        element.depth === depth &&
        element.parent?.className === container.parent?.className;
  const isApart = (outer: Element): boolean =>
    !outer.contains(container) && (outer.tag === 'article' || isClutter(survey.role(outer)) || survey.isTeaser(outer));
  // Another headline starts another article.
  const from = page.all('h1').findLast(({ index }) => index < container.index)?.index ?? 0;
  const to = page.all('h1').find(({ index }) => index >= container.end)?.index ?? Number.POSITIVE_INFINITY;
  const parts: Element[] = [];
  for (const element of page.within(scope ?? page.root)) {
    if (!isAlike(element) || element.index < from || element.index > to || parts.at(-1)?.contains(element)) continue;
    const isPart = survey.proseIn(element) > 0 && linkDensity(element) < 0.3 && !element.contains(container);
    if (element === container || (isPart && !closest(element, isApart))) parts.push(element);
  }
  return parts.length ? parts : [container];
}

function isFigure(element: Element, page: Page): boolean {
  if (element.tag !== 'figure') return false;
  return !page.within(element).some(({ tag }) => tag === 'table' || tag === 'blockquote' || tag === 'pre');
}

/** The lines of a block, without those in the adverts, captions and teasers inside it. */
function unclutteredLines(part: Element, page: Page, survey: Survey): Line[] {
  const half = survey.proseIn(part) / 2;
  const dropped = new Set<Element>();
  for (const element of page.within(part)) {
    if (!survey.lineCount(element)) continue;
    const isDropped =
      dropped.has(element.parent as Element) ||
      (survey.proseIn(element) <= half &&
        (isClutter(survey.role(element)) || isFigure(element, page) || survey.isTeaser(element)));
    if (isDropped) dropped.add(element);
  }
  return survey.linesIn(part).filter((line) => !dropped.has(line.holder));
}

export function findBody(page: Page, survey: Survey, anchor: Line | undefined): Body | undefined {
  const best = survey.best(anchor);
  if (!best) return undefined;
  const container = widen(best, survey);
  const lines = partsOf(container, page, survey).flatMap((part) => unclutteredLines(part, page, survey));
  return { container, lines };
}
