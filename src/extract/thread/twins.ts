import { childElements, type Element } from '../dom/index.ts';
import { between } from '../records/collections.ts';
import { kindOf, trailOf } from '../records/layout.ts';
import type { Sheet } from './sheet.ts';
import { BODY_NAME } from './vocabulary.ts';

/** Less than this beside a text, in letters, is a label and not more of the text. */
const MIN_PART_PROSE = 8;

const countIn = (sorted: Element[], { index, end }: Element): number =>
  between(sorted, (it) => it.index, index, end).length;

/** A text may come in several like parts: paragraphs, or the pieces around a quotation. Then it is their parent. */
function wholeOf(sheet: Sheet, body: Element, neighbours: (Element | undefined)[]): Element {
  const { parent, tag, className } = body;
  if (!parent || (!className && tag !== 'p') || neighbours.some((other) => other && parent.contains(other)))
    return body;
  const isPart = (it: Element): boolean =>
    it !== body &&
    it.tag === tag &&
    it.className === className &&
    (BODY_NAME.test(it.names) || sheet.proseOf(it) >= MIN_PART_PROSE);
  return childElements(parent).some(isPart) ? parent : body;
}

/** The texts whole, with those of the same template whose time is missing or set differently, as an opening post's may be. */
export function withTwins(sheet: Sheet, parts: Element[]): Element[] {
  const bodies = parts.map((part, at) => wholeOf(sheet, part, [parts[at - 1], parts[at + 1]]));
  const [first] = parts;
  if (!first?.className) return bodies;
  const levels = BODY_NAME.test(kindOf(first).toLowerCase()) ? 3 : 5;
  const trails = new Set(parts.map((part) => trailOf(part, levels)));
  const twins = sheet.page
    .all(first.tag)
    .filter((it) => it.className === first.className && trails.has(trailOf(it, levels)))
    .filter((it) => !countIn(bodies, it) && !sheet.layout.isHidden(it));
  const all: Element[] = [];
  for (const body of [...bodies, ...twins].sort((a, b) => a.index - b.index)) {
    if (!all.at(-1)?.contains(body)) all.push(body);
  }
  return all;
}
