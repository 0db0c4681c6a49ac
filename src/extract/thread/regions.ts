import { commonAncestor, type Element } from '../dom/index.ts';
import { ancestorAt } from '../records/layout.ts';
import { findAuthor } from './author.ts';
import { type Region, type Sheet, type Span, spanOf } from './sheet.ts';

const hasStamp = (sheet: Sheet, span: Span, body: Element): boolean =>
  sheet.stampsIn(span).some(({ isDecoy, element }) => !isDecoy && (element === body || !body.contains(element)));

/** With no neighbour to bound it, a post reaches up to the first element that has its time and something before its text. */
function loneRoot(sheet: Sheet, body: Element): Element {
  let root = body;
  while (root.parent && !hasStamp(sheet, spanOf(root), body)) root = root.parent;
  // The author often has a cell or a row of their own, beside the one that has the time.
  for (
    let up = 0;
    up < 3 && root.parent && !findAuthor(sheet, { ...spanOf(root), body, root }, undefined)?.isMarked;
    up++
  )
    root = root.parent;
  return root;
}

function rootOf(sheet: Sheet, body: Element, neighbours: (Element | undefined)[]): Element {
  const depths = neighbours.flatMap((other) => (other ? commonAncestor(body, other).depth : []));
  return depths.length ? ancestorAt(body, Math.max(...depths) + 1) : loneRoot(sheet, body);
}

/**
 * Divides the page among posts. Where a post has no element of its own, as in a table with one row for the head and
 * one for the text, or a reply that holds its own replies, its head is among the siblings before its text.
 */
export function regionsOf(sheet: Sheet, bodies: Element[]): Region[] {
  const roots = bodies.map((body, at) => rootOf(sheet, body, [bodies[at - 1], bodies[at + 1]]));
  let taken = 0;
  return bodies.map((body, at) => {
    const root = roots[at] ?? body;
    const region = { body, root, ...spanOf(root) };
    const parent = root.parent ?? root;
    const isFirstChild = !parent.contains(bodies[at - 1] ?? sheet.page.root) || parent.index === 0;
    const before = { start: Math.max(taken, parent.index), end: root.index };
    const after = { start: root.end, end: Math.min(parent.end, roots[at + 1]?.index ?? parent.end) };
    const holdsReplies = isFirstChild && (roots[at + 1]?.depth ?? 0) > root.depth && at > 0;
    if (holdsReplies || !hasStamp(sheet, region, body)) {
      region.start = Math.min(before.start, region.start);
      if (!hasStamp(sheet, region, body)) region.end = Math.max(after.end, region.end);
    }
    taken = region.end;
    return region;
  });
}
