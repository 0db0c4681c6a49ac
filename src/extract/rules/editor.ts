import { notFound } from '../../domain/problem.ts';
import type { RawPage } from '../../domain/reading.ts';
import { decode } from '../decode.ts';
import { parseHtml } from '../dom/index.ts';
import { checkSelector } from './check.ts';
import { inertCopy } from './inert-copy.ts';
import { select } from './select.ts';
import { type Suggestion, suggestSelectors } from './suggest.ts';

export { ELEMENT_ATTRIBUTE, INERT_POLICY } from './inert-copy.ts';
export type { Suggestion } from './suggest.ts';

/**
 * A page as the rule editor works on it. A browser mends markup in its own way (it adds `<tbody>`, for one), so
 * selectors are neither made nor matched there: elements go to and fro by the number in their `data-element`.
 */
export interface EditablePage {
  /** A whole HTML document. */
  copy(): string;
  suggest(element: number): Suggestion;
  /** The numbers of the elements that a selector matches. Throws a `Problem` if it is malformed. */
  matches(selector: string): number[];
}

/** The same bytes always give the same numbers, so nothing need be kept between requests. */
export function editablePage(raw: Omit<RawPage, 'fetchedAt'>, encoding?: string): EditablePage {
  const page = parseHtml(decode(raw, encoding), raw.url);
  return {
    copy: () => inertCopy(page),
    suggest(index) {
      const element = page.elements[index];
      if (!element?.parent) throw notFound({ en: 'element', zh: '元素' });
      return suggestSelectors(page, element);
    },
    matches(selector) {
      checkSelector(selector);
      return select(page, selector).map(({ index }) => index);
    },
  };
}
