import type { Filter } from '../../domain/rules.ts';
import { type Page, parseHtml } from '../dom/index.ts';
import { select } from './select.ts';
import { between, type Span, spanOf } from './source.ts';

interface Cut extends Span {
  left: string;
}

/** An element leaves an empty one behind, so that lines still break there and its siblings keep their places. */
function cutsOf(page: Page, { selector, start, end }: Filter): Cut[] {
  if (!selector) return between(page.html, start, end).map(({ outer }) => ({ ...outer, left: '' }));
  return select(page, selector).map((element) => ({
    ...spanOf(page, element),
    left: element.type.empty ? `<${element.tag}>` : `<${element.tag}></${element.tag}>`,
  }));
}

/** The page without what the filters name. They cut its source, so that patterns and markers see the result too. */
export function filtered(page: Page, filters: Filter[] = []): Page {
  const cuts = filters.flatMap((filter) => cutsOf(page, filter)).sort((a, b) => a.start - b.start);
  if (!cuts.length) return page;
  let html = '';
  let at = 0;
  for (const { start, end, left } of cuts) {
    if (start >= at) html += page.html.slice(at, start) + left;
    at = Math.max(at, end);
  }
  return parseHtml(html + page.html.slice(at), page.url);
}
