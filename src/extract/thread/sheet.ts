import type { TimeContext } from '../../text/dates/index.ts';
import type { Context } from '../context.ts';
import { type Element, type Page, tidy } from '../dom/index.ts';
import { between } from '../records/collections.ts';
import { inherited, type Layout, layoutOf, weightOf } from '../records/layout.ts';
import { timeContextOf } from '../records/times.ts';
import { type Stamp, stampsOf } from './stamps.ts';
import { isTrimming } from './vocabulary.ts';

/** The elements from `start` up to but not including `end`, by their place in the page. */
export interface Span {
  start: number;
  end: number;
}

/** A post's text, and the part of the page in which its author and time stand. */
export interface Region extends Span {
  body: Element;
  /** The largest element that holds this post's text and no other's. */
  root: Element;
}

/** A page, with what every step of reading it as a thread asks about. */
export interface Sheet {
  page: Page;
  layout: Layout;
  times: TimeContext;
  stamps: Stamp[];
  stampsIn(span: Span): Stamp[];
  /** How many days of joining and the like an element holds. */
  decoysIn(element: Element): number;
  /** How much of an element's text someone wrote as a message, in letters. */
  proseOf(element: Element): number;
}

/** A post may be a bare link, but menus and names are links far more often. */
const LINK_FACTOR = 0.2;
/** Short runs that recur on a page are its template's labels: "Reply", "Posts: 12". */
const MAX_LABEL_LENGTH = 40;
/** So are longer ones that recur more than once: "Re: " and the title, or a member's motto. */
const MAX_REPEAT_LENGTH = 150;
const LABEL_FACTOR = 0.05;

export const spanOf = ({ index, end }: Element): Span => ({ start: index, end });

/** Running totals over the page's runs of text, so that any element's prose is one subtraction. */
function proseTotals(page: Page, layout: Layout, stamps: Stamp[]): Float64Array {
  const factorOf = inherited(1, (element, above) => {
    if (layout.isHidden(element) || (element.textLength < page.root.textLength / 4 && isTrimming(element))) return 0;
    return element.tag === 'a' ? Math.min(above, LINK_FACTOR) : above;
  });
  const keys = page.texts.map(
    ({ text, textLength }) => textLength <= MAX_REPEAT_LENGTH && tidy(text).replace(/\d[\d,.]*/g, '0'),
  );
  const counts = new Map<string | false, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  const stamped = new Set(stamps.map(({ at, element }) => (element.textLength ? at : -1)));
  const totals = new Float64Array(page.texts.length + 1);
  for (const { text, textLength, parent, index } of page.texts) {
    const key = keys[index] ?? false;
    const isLabel =
      stamped.has(index) || (key !== false && (counts.get(key) ?? 0) > (textLength > MAX_LABEL_LENGTH ? 2 : 1));
    totals[index + 1] = (totals[index] ?? 0) + weightOf(tidy(text)) * factorOf(parent) * (isLabel ? LABEL_FACTOR : 1);
  }
  return totals;
}

export function sheetOf(page: Page, context: Context): Sheet {
  const layout = layoutOf(page);
  const times = timeContextOf(context);
  const stamps = stampsOf(page, layout, times);
  const decoys = stamps.filter(({ isDecoy, time }) => isDecoy && !time.timed);
  let totals: Float64Array | undefined;
  return {
    page,
    layout,
    times,
    stamps,
    stampsIn: ({ start, end }) => between(stamps, ({ element }) => element.index, start, end),
    decoysIn: ({ index, end }) => between(decoys, ({ element }) => element.index, index, end).length,
    proseOf({ textStart, textEnd }) {
      totals ??= proseTotals(page, layout, stamps);
      return (totals[textEnd] ?? 0) - (totals[textStart] ?? 0);
    },
  };
}
