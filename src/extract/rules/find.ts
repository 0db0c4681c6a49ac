import { escapeText } from 'entities/escape';
import type { Rule } from '../../domain/rules.ts';
import { type Element, type Page, parseHtml, textOf } from '../dom/index.ts';
import { capturesIn } from './pattern.ts';
import { outermost, select } from './select.ts';
import { between, sourceOf } from './source.ts';

/** An element, and the page or fragment that holds it. */
export interface Place {
  page: Page;
  element: Element;
}

/** What a rule found. A stretch of source or text is parsed as a fragment, so that all are read alike. */
export interface Piece extends Place {
  /** The string, if the rule took an attribute or had markers or a pattern. */
  value?: string;
  groups?: string[];
  /** What the selector matched on the way. */
  origin: Place;
}

/** `<` other than in a group's name: the pattern speaks of markup. */
const MARKUP_PATTERN = /(?<!\(\?P?)</;

const selected = new WeakMap<Page, Map<string, Set<Element>>>();

/** A selector runs once on a page, however many posts it is asked about. */
function selectWithin({ page, element }: Place, selector: string): Element[] {
  const known = selected.getOrInsert(page, new Map());
  const matches = known.getOrInsertComputed(selector, () => new Set(select(page, selector)));
  const inside = page.within(element).filter((candidate) => matches.has(candidate));
  return inside.length || !matches.has(element) ? inside : [element];
}

export const whole = (page: Page): Place => ({ page, element: page.root });

function fragment(value: string, isMarkup: boolean, origin: Place, groups?: string[]): Piece {
  const html = isMarkup ? value : escapeText(value).replaceAll('\n', '<br>');
  // An empty link resolves to the page's base, which the fragment's links need.
  return { ...whole(parseHtml(html, origin.page.resolve(''))), value, groups, origin };
}

function matchPattern(piece: Piece, pattern: string, inSource: boolean): Piece[] {
  const search = (text: string, isMarkup: boolean): Piece[] =>
    capturesIn(text, pattern).map((groups) => fragment(groups.find(Boolean) ?? '', isMarkup, piece.origin, groups));
  const inText = inSource || MARKUP_PATTERN.test(pattern) ? [] : search(textOf(piece.element), false);
  return inText.length ? inText : search(piece.value ?? sourceOf(piece.page, piece.element), true);
}

/**
 * All that a rule finds in a place, in order. A pattern is tried on the text that a reader sees, and then on the
 * source; for links, which readers do not see, only on the source.
 */
export function find(rule: Rule, place: Place, options: { links?: boolean } = {}): Piece[] {
  const { selector, attribute, start, end, pattern } = rule;
  const elements = selector ? selectWithin(place, selector) : [place.element];
  let pieces = (attribute ? elements : outermost(elements)).flatMap((element): Piece | Piece[] => {
    const origin = { page: place.page, element };
    if (!attribute) return { ...origin, origin };
    const value = element.attr(attribute.toLowerCase());
    return value === undefined ? [] : fragment(value, false, origin);
  });
  if (start || end) {
    pieces = pieces.flatMap(({ page, element, value = sourceOf(page, element), origin }) =>
      between(value, start, end).map((span) => fragment(value.slice(span.start, span.end), true, origin)),
    );
  }
  return pattern ? pieces.flatMap((piece) => matchPattern(piece, pattern, options.links === true)) : pieces;
}
