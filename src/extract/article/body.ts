import { childElements, closest, type Element, linkDensity, type Page } from '../dom/index.ts';
import { isClutter } from './clutter.ts';
import type { Line } from './lines.ts';
import { isAfterword, isCaption, isColophon, isNotice, isPointer } from './phrases.ts';
import { isProse, type Survey } from './survey.ts';

/** How far above the best block its sister blocks may branch off. */
const MAX_PART_LEVELS = 4;
/** Notices and captions are short. A longer line that sounds like one is about the subject. */
const MAX_NOTICE_SIZE = 450;
const MAX_CAPTION_SIZE = 250;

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
  const isPart = (element: Element): boolean =>
    element.className === className &&
    element.depth === depth &&
    element.parent?.className === container.parent?.className &&
    survey.proseIn(element) > 0 &&
    linkDensity(element) < 0.3 &&
    !closest(
      element,
      (outer) => !outer.contains(container) && (outer.tag === 'article' || isClutter(survey.role(outer))),
    );
  const alike = page.within(scope ?? page.root).filter((element) => element === container || isPart(element));
  // Another headline starts another article.
  const headlines = page.all('h1').map(({ index }) => index);
  const from = headlines.findLast((index) => index < container.index) ?? 0;
  const to = headlines.find((index) => index >= container.end) ?? Number.POSITIVE_INFINITY;
  return alike.filter((element) => element.end > from && element.index < to);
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

function isNoise(line: Line, before: Line | undefined, after: Line | undefined): boolean {
  const { text, size } = line;
  if (size < MAX_NOTICE_SIZE && isNotice(text)) return true;
  if (size < MAX_CAPTION_SIZE && (isCaption(text) || isColophon(text))) return true;
  if (line.linkSize && isPointer(text)) return true;
  if (!line.isLink || size - line.linkSize > 40 || /^(?:https?:|www\.)/.test(text)) return false;
  return Boolean(before?.isLink || after?.isLink) || (line.size - line.linkSize < 3 && !/[.。]$/.test(text));
}

/** Drops what a container holds ahead of the story: the headline, and the short lines under it. */
function trimStart(lines: Line[], headline: Line[]): Line[] {
  const last = headline.at(-1)?.index ?? -1;
  const at = lines.findIndex((line) => line.index > last);
  const sizeOf = (some: Line[]): number => some.reduce((sum, line) => sum + line.size, 0);
  return at > 0 && sizeOf(lines.slice(0, at)) < sizeOf(lines.slice(at)) ? lines.slice(at) : lines;
}

/** Drops what follows the story, from the first heading that says so and has little prose under it. */
function trimEnd(lines: Line[]): Line[] {
  const total = lines.reduce((sum, line) => sum + (isProse(line) ? line.size : 0), 0);
  let seen = 0;
  for (const [at, line] of lines.entries()) {
    if (isProse(line)) seen += line.size;
    else if (seen > total * 0.8 && isAfterword(line.text)) return lines.slice(0, at);
  }
  return lines;
}

export function findBody(page: Page, survey: Survey, anchor: Line | undefined): Body | undefined {
  const best = survey.best(anchor);
  if (!best) return undefined;
  const container = widen(best, survey);
  const lines = partsOf(container, page, survey).flatMap((part) => unclutteredLines(part, page, survey));
  return { container, lines };
}

/** The story itself, out of the lines of its container. */
export function storyLines(body: Body, headline: Line[]): Line[] {
  const lines = trimEnd(trimStart(body.lines, headline));
  const story = lines.filter((line, at) => !isNoise(line, lines[at - 1], lines[at + 1]) && !isAfterword(line.text));
  while (story.length > 1 && story.at(-1)?.heading) story.pop();
  return story;
}

/** One paragraph to a line, and one row of a table. */
export function joinLines(lines: Line[]): string {
  let text = '';
  let lastCell: Element | undefined;
  for (const line of lines) {
    const cell = closest(
      line.holder,
      (element) => element.tag === 'td' || element.tag === 'th' || element.textLength > 200,
    );
    const inRow = cell?.parent?.tag === 'tr' && cell !== lastCell && cell.parent === lastCell?.parent;
    if (line.text) text += text ? `${inRow ? ' ' : '\n'}${line.text}` : line.text;
    lastCell = cell;
  }
  return text;
}
