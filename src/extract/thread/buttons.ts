import { closest, type Element, type Page, tidy } from '../dom/index.ts';
import { kindOf } from '../records/layout.ts';
import { isQuote } from './vocabulary.ts';

const MAX_BUTTON_LENGTH = 30;
/** What this share of posts has, word for word, is the template's. */
const TEMPLATE_SHARE = 0.6;

/** "Reply", "Share", "3 likes": the parts of a template that stand in one element with what members wrote. */
export function buttonsIn(page: Page, bodies: Element[]): Set<Element> {
  const labels = bodies.flatMap((body) =>
    page.texts
      .slice(body.textStart, body.textEnd)
      .filter(({ parent, textLength }) => textLength <= MAX_BUTTON_LENGTH && parent.textLength === textLength)
      .filter(({ parent }) => (parent.className || parent.links) && !parent.contains(body))
      .filter(({ parent }) => closest(parent, (it) => it === body || isQuote(it) || it.tag === 'pre') === body)
      .map(({ parent, text }) => ({ body, parent, key: `${kindOf(parent)} ${tidy(text).replace(/\d+/g, '0')}` })),
  );
  const enough = Math.max(2, bodies.length * TEMPLATE_SHARE);
  const common = [...Map.groupBy(labels, ({ key }) => key).values()].filter(
    (same) => new Set(same.map(({ body }) => body)).size >= enough,
  );
  return new Set(common.flat().map(({ parent }) => parent));
}
