import { closest, type Element, type Page, type Text, tidy } from '../dom/index.ts';
import type { Line } from './lines.ts';
import { isAfterword } from './phrases.ts';
import type { Survey } from './survey.ts';

const LINES_ABOVE = 4;
const LINES_BELOW = 30;
const LINES_BEFORE_BODY = 18;
const LINES_BEFORE_END = 5;
const MIN_TITLE_SIZE = 30;
const LINES_AFTER = 12;
/** Longer lines are prose, even where they hold a date or a name. */
const MAX_NOTE_LENGTH = 160;
const MAX_NOTE_ELEMENTS = 40;

/** A short line near an article's start or end, where its date, byline and credit are written. */
export interface Note {
  line: Line;
  /** With a space wherever a tag was, as style sheets often supply the gaps between fields. */
  text: string;
  place: 'above' | 'below' | 'after';
  /** The elements around each of its runs of text that hold little else, innermost first. */
  elements: Element[];
}

/** What stands around an article, the likeliest places first. */
export interface Frame {
  notes: Note[];
  story: Line[];
}

/** A line's range also holds whatever is hidden in its midst. */
function runsOf(page: Page, { start, end, text, holder }: Line): Text[] {
  const isShown = (run: Text): boolean =>
    closest(run.parent, (element) => element === holder || element.hidden) === holder;
  const runs = page.texts.slice(start, Math.min(end, start + MAX_NOTE_LENGTH));
  return runs.length > 1 ? runs.filter((run) => run.textLength <= text.length && isShown(run)) : runs;
}

function noteOf(page: Page, line: Line, place: Note['place']): Note[] {
  if (line.text.length > MAX_NOTE_LENGTH) return [];
  const runs = runsOf(page, line);
  const text = runs.length > 1 ? tidy(runs.map((run) => run.text).join(' ')).slice(0, 2 * MAX_NOTE_LENGTH) : line.text;
  return [{ line, place, text, elements: elementsAround(runs) }];
}

function elementsAround(runs: Text[]): Element[] {
  const found: Element[] = [];
  for (const run of runs) {
    let element: Element | undefined = run.parent;
    while (
      element &&
      element.textLength <= MAX_NOTE_LENGTH &&
      found.length < MAX_NOTE_ELEMENTS &&
      !found.includes(element)
    ) {
      found.push(element);
      element = element.parent;
    }
  }
  return found;
}

/** Whether a line is in the comments, or in a teaser for another article, whose dates and names are not this one's. */
function isForeign(line: Line, before: Line | undefined, anchor: Line | undefined, survey: Survey): boolean {
  if (before?.heading && before.isLink && before.size > MIN_TITLE_SIZE && before !== anchor) return true;
  const isOwn = (element: Element): boolean => !anchor || element.contains(anchor.holder);
  const outer = closest(
    line.holder.parent,
    (element) => isOwn(element) || (survey.lineCount(element) > 3 && survey.role(element) === 'foreign'),
  );
  return outer !== undefined && !isOwn(outer);
}

export function frameOf(page: Page, survey: Survey, lines: Line[], headline: Line[], story: Line[]): Frame {
  const opening = (story.find((line) => line.isSentence) ?? story[0])?.index ?? 0;
  const top = headline[0]?.index ?? Math.max(0, opening - LINES_BEFORE_BODY);
  const under = (headline.at(-1)?.index ?? top - 1) + 1;
  const last = story.at(-1)?.index ?? opening;
  const afterword = lines.slice(last + 1, last + 1 + LINES_AFTER).find(({ text }) => isAfterword(text));
  const stretches: [Note['place'], number, number][] = [
    ['below', under, Math.min(under + LINES_BELOW, Math.max(opening, under) + 3)],
    ['below', Math.max(under, opening - LINES_BEFORE_BODY), opening],
    ['above', top - LINES_ABOVE, top],
    ['after', Math.max(opening, last - LINES_BEFORE_END), afterword?.index ?? last + 1 + LINES_AFTER],
  ];
  const anchor = headline.at(-1) ?? story[0];
  const seen = new Set(headline);
  const notes = stretches.flatMap(([place, from, to]) => {
    const stretch = lines
      .slice(Math.max(0, from), to)
      .filter((line) => !seen.has(line) && !isForeign(line, lines[line.index - 1], anchor, survey));
    for (const line of stretch) seen.add(line);
    return (place === 'above' ? stretch.reverse() : stretch).flatMap((line) => noteOf(page, line, place));
  });
  return { notes, story };
}
