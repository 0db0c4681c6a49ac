import { childElements, closest, type Element, linkDensity, type Page } from '../dom/index.ts';
import { isClutter } from './clutter.ts';
import { isSentence } from './frame.ts';
import type { Line } from './lines.ts';
import { isAfterword, isCaption, isColophon, isHeaderNote, isNotice, isPointer } from './phrases.ts';
import { isProse, type Survey } from './survey.ts';

/** How far above the best block its sister blocks may branch off. */
const MAX_PART_LEVELS = 6;
const TEXT_CLASS = /^(?!text-(?!formatted|block|content|long)).*(?:text|body|paragraph|wysiwyg|prose|rte\b|copy)/i;
/** A standfirst is at least a full sentence, and follows the headline closely. */
const MIN_STANDFIRST_SIZE = 65;
const STANDFIRST_REACH = 12;
const MAX_HEADER_LINES = 8;
const SUMMARY_NAME = /standfirst|intro|teaser|summary|(?<![a-z])lea?de?(?![a-z])|vorspann|chapo|bajada|sommario/;
/** Notices and captions are short. A longer line that sounds like one is about the subject. */
const MAX_NOTICE_SIZE = 450;
const MAX_INNER_NOTICE_SIZE = 110;
/** Longer notices stand only within so many lines of the start or end. */
const EDGE_LINES = 5;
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

function isMostlyLink(line: Line | undefined): boolean {
  return line !== undefined && line.linkSize > line.size / 2 && line.size - line.linkSize < 50;
}

function isNoise(line: Line, before: Line | undefined, after: Line | undefined, isInside = false): boolean {
  const { text, size } = line;
  if (size < (isInside ? MAX_INNER_NOTICE_SIZE : MAX_NOTICE_SIZE) && isNotice(text)) return true;
  if (size < MAX_CAPTION_SIZE && (isCaption(text) || isColophon(text))) return true;
  if (line.linkSize && isPointer(text)) return true;
  if (!isMostlyLink(line) || /^(?:https?:|www\.)/.test(text)) return false;
  if (isMostlyLink(before) || isMostlyLink(after)) return true;
  // A lone link is an advert or a pointer, unless it heads a paragraph or reads as a sentence.
  return line.size - line.linkSize < 3 && !/[.。]$/.test(text) && !(line.heading && after && isProse(after));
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

/** The summary that papers set between the headline and the story, unless the story repeats it. */
function standfirstOf(story: Line[], headline: Line | undefined, lines: Line[], survey: Survey): Line[] {
  const [first] = story;
  if (!headline || !first) return [];
  const isAside = (line: Line): boolean =>
    Boolean(
      closest(
        line.holder,
        (outer) => !outer.contains(headline.holder) && (outer.tag === 'figure' || isClutter(survey.role(outer))),
      ),
    );
  const opening = story
    .slice(0, 8)
    .map(({ text }) => text)
    .join(' ');
  const found = lines
    .slice(headline.index + 1, Math.min(first.index, headline.index + STANDFIRST_REACH))
    .find(
      (line) =>
        line.size >= MIN_STANDFIRST_SIZE &&
        !line.isLink &&
        isSummary(line, survey.page.meta('og:description', 'description')) &&
        !isAside(line),
    );
  return found && !opening.includes(found.text.slice(10, 30)) && !isNoise(found, undefined, undefined) ? [found] : [];
}

function isSummary({ text, holder }: Line, description = ''): boolean {
  return (
    description.startsWith(text.slice(0, 40)) ||
    /[.!?。！？]["”’“»]?$/.test(text) ||
    Boolean(closest(holder, (outer) => outer.textLength < 600 && SUMMARY_NAME.test(outer.names)))
  );
}

/** Pages that scroll without end hold the next articles too, each under a headline like this one. */
function untilNextArticle(lines: Line[], headline: Line | undefined): Line[] {
  if (headline?.heading !== 1) return lines;
  const { className, depth } = headline.holder;
  const next = lines.findIndex(
    ({ heading, holder, index }) =>
      heading === 1 &&
      index > headline.index + 2 &&
      holder.className === className &&
      holder.depth === depth &&
      (className || closest(holder, ({ tag }) => tag === 'header')),
  );
  return next > 0 ? lines.slice(0, next) : lines;
}

/** The story itself, out of the lines of its container. */
export function storyLines(body: Body, headline: Line[], all: Line[], survey: Survey): Line[] {
  const lines = trimEnd(untilNextArticle(trimStart(body.lines, headline), headline[0]));
  const opening = Math.min(lines.findIndex(isSentence), MAX_HEADER_LINES);
  const story = lines.filter(
    (line, at) =>
      !isNoise(line, lines[at - 1], lines[at + 1], at > 1 && at < lines.length - EDGE_LINES) &&
      !isAfterword(line.text) &&
      !(at < opening && isHeaderNote(line.text)),
  );
  while (story.length > 1 && story.at(-1)?.heading) story.pop();
  return [...standfirstOf(story, headline.at(-1), all, survey), ...story];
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
