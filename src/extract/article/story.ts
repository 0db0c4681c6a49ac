import { closest, type Element } from '../dom/index.ts';
import type { Body } from './body.ts';
import type { Line } from './lines.ts';
import { isAfterword, isCaption, isColophon, isHeaderNote, isNotice, isPointer, MAX_NOTICE_SIZE } from './phrases.ts';
import { standfirstOf } from './standfirst.ts';
import type { Survey } from './survey.ts';

const MAX_INNER_NOTICE_SIZE = 110;
/** Longer notices stand only within so many lines of the start or end. */
const EDGE_LINES = 5;
const MAX_CAPTION_SIZE = 250;
const MAX_HEADER_LINES = 8;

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
  return line.size - line.linkSize < 3 && !/[.。]$/.test(text) && !(line.heading && after?.isProse);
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
  const total = lines.reduce((sum, line) => sum + (line.isProse ? line.size : 0), 0);
  let seen = 0;
  for (const [at, line] of lines.entries()) {
    if (line.isProse) seen += line.size;
    else if (seen > total * 0.8 && isAfterword(line.text)) return lines.slice(0, at);
  }
  return lines;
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
  const opening = Math.min(
    lines.findIndex((line) => line.isSentence),
    MAX_HEADER_LINES,
  );
  const story = lines.filter(
    (line, at) =>
      !isNoise(line, lines[at - 1], lines[at + 1], at > 1 && at < lines.length - EDGE_LINES) &&
      !isAfterword(line.text) &&
      !(at < opening && isHeaderNote(line.text)),
  );
  while (story.length > 1 && story.at(-1)?.heading) story.pop();
  const standfirst = standfirstOf(story, headline.at(-1), all, survey);
  return standfirst && !isNoise(standfirst, undefined, undefined) ? [standfirst, ...story] : story;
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
