import type { Element, Page } from '../dom/index.ts';

/** From `start` up to but not including `end`. */
export interface Span {
  start: number;
  end: number;
}

const END_TAG = /<\/([^\s/>]{1,64})[^<>]{0,64}>/y;

/** Where an element stands in `Page.html`, with its end tag if it has one. */
export function spanOf({ html }: Page, { tag, type, offset, contentEnd }: Element): Span {
  END_TAG.lastIndex = contentEnd;
  const closed = !type.empty && END_TAG.exec(html)?.[1]?.toLowerCase() === tag;
  return { start: offset, end: closed ? END_TAG.lastIndex : contentEnd };
}

export function sourceOf(page: Page, element: Element): string {
  const { start, end } = spanOf(page, element);
  return page.html.slice(start, end);
}

/** A text box gives `\n` for a line break, whichever kind the page has. */
function asWritten(marker: string, text: string): string {
  return marker.includes('\n') ? marker.replace(/\r?\n/g, text.includes('\r\n') ? '\r\n' : '\n') : marker;
}

/** What stands between each start marker and the next end marker. With no marker at one end, the text's own end does. */
export function between(text: string, startMarker = '', endMarker = ''): (Span & { outer: Span })[] {
  const [opener, closer] = [asWritten(startMarker, text), asWritten(endMarker, text)];
  const spans: (Span & { outer: Span })[] = [];
  for (let at = text.indexOf(opener); at >= 0;) {
    const start = at + opener.length;
    const end = closer ? text.indexOf(closer, start) : text.length;
    if (end < 0) break;
    spans.push({ start, end, outer: { start: at, end: end + closer.length } });
    at = opener && closer ? text.indexOf(opener, end + closer.length) : -1;
  }
  return spans;
}
