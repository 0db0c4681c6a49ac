import { commonAncestor, type Element } from '../dom/index.ts';
import { between, maxBy, sumBy } from '../records/collections.ts';
import { ancestorAt, trailOf } from '../records/layout.ts';
import type { Sheet, Span } from './sheet.ts';
import { headlineOf } from './teasers.ts';
import { BODY_NAME, holderOf, isQuote, slotOf } from './vocabulary.ts';

/** Records of one template, each with a time and a text. */
export interface Series {
  bodies: Element[];
  score: number;
  /** Each has a headline that links to a page of its own, as a board's rows and "similar threads" do. */
  isTeasers: boolean;
}

interface Entry extends Span {
  root: Element;
  /** What each record has one of: its time, or else the link to its author. */
  anchor: Element;
}

/** Only the commonest few kinds of stamp can be the posts'. */
const MAX_SLOTS = 8;
const NAMED_FACTOR = 1.35;
/** An element that also holds the post's time is the body only when no part of it will do. */
const WITH_HEAD_FACTOR = 0.6;
/** Under a half, since a board's row has two times, and only one of them by its headline. */
const TEASER_SHARE = 0.45;
const TIGHTER_SHARE = 0.85;
/** What a row of buttons adds up to. */
const MAX_LABELS_PROSE = 2;
/** A member's panel has the day they joined. */
const WITH_DECOY_FACTOR = 0.85;
const AUTHOR_PANEL = /author|profile|user-?_?(?:info|detail|card|name)|poster|avatar/;

/** A record is the largest element that holds one anchor of a kind, and its siblings up to the next record. */
function entriesOf(anchors: Element[]): Entry[] {
  const entries = anchors.map((anchor, at) => {
    const others = [anchors[at - 1], anchors[at + 1]].filter((other) => other !== undefined);
    const root = ancestorAt(anchor, Math.max(...others.map((other) => commonAncestor(anchor, other).depth)) + 1);
    return { root, anchor, start: root.index, end: root.parent?.end ?? root.end };
  });
  for (const [at, entry] of entries.entries()) {
    const reach = entry.start + 3 * (entry.root.end - entry.start) + 40;
    entry.end = Math.min(entry.end, entries[at + 1]?.start ?? reach);
  }
  return entries;
}

/** How well an element would serve as a post's text. The root keeps one long post from outvoting the rest. */
export function bodyScore(sheet: Sheet, element: Element, anchor: Element | undefined): number {
  const { names } = element;
  const isNamed = BODY_NAME.test(names) || /^(?:text|articleBody)$/.test(element.attr('itemprop') ?? '');
  const fit = isNamed ? NAMED_FACTOR : AUTHOR_PANEL.test(names) || isQuote(element) ? 0.5 : 1;
  const holdsDecoy = sheet.decoysIn(element) > 0;
  const purity = anchor && element.contains(anchor) ? WITH_HEAD_FACTOR : holdsDecoy ? WITH_DECOY_FACTOR : 1;
  // Of a wrapper and its only text, the inner one has fewer buttons in it.
  return Math.sqrt(sheet.proseOf(element)) * fit * purity * (1 + element.depth / 400);
}

/** In each record, the element in the place that holds most of the records' prose. */
function bodiesOf(sheet: Sheet, entries: Entry[]): Element[] {
  const places = new Map<string, Map<Entry, { element: Element; score: number }>>();
  for (const entry of entries) {
    for (const element of sheet.page.elements.slice(entry.start, entry.end)) {
      if (!element.textLength || element.end > entry.end || element.tag === 'a') continue;
      const place = `${element.depth - entry.anchor.depth} ${element.contains(entry.anchor)}  ${trailOf(element, element.className ? 1 : 2)}`;
      const found = places.get(place) ?? new Map();
      const score = bodyScore(sheet, element, entry.anchor);
      if (score > (found.get(entry)?.score ?? 0)) places.set(place, found.set(entry, { element, score }));
    }
  }
  const all = [...places.values()].map((found) => ({
    elements: [...found.values()].map(({ element }) => element),
    score: sumBy([...found.values()], ({ score }) => score),
  }));
  const best = maxBy(all, ({ score }) => score);
  if (!best) return [];
  const isAllOf = (inner: Element, outer: Element | undefined): boolean =>
    !!outer?.contains(inner) && !!inner.className && sheet.proseOf(outer) - sheet.proseOf(inner) < MAX_LABELS_PROSE;
  // A wrapper scores a little more than the text in it, for the names and notices that it adds.
  const tighter = all.filter(
    ({ elements, score }) =>
      score >= best.score * TIGHTER_SHARE &&
      elements.length >= best.elements.length &&
      elements.every((element, at) => BODY_NAME.test(element.names) || isAllOf(element, best.elements[at])),
  );
  return (maxBy(tighter, ({ elements }) => -sumBy(elements, ({ textLength }) => textLength)) ?? best).elements;
}

function areTeasers(sheet: Sheet, entries: Entry[], bodies: Element[]): boolean {
  const headlines = entries.flatMap(({ start, end, root }) => {
    const [body] = between(bodies, ({ index }) => index, start, end);
    return headlineOf(sheet, root, body) ?? [];
  });
  return new Set(headlines).size > Math.max(1, entries.length * TEASER_SHARE);
}

/** The runs of records that these anchors mark, the likeliest to be a thread's posts first. */
export function seriesOf(sheet: Sheet, anchors: Element[]): Series[] {
  const slots = Map.groupBy(new Set(anchors.map(holderOf)), slotOf);
  const commonest = [...slots.values()].filter(({ length }) => length > 1).sort((a, b) => b.length - a.length);
  return commonest
    .slice(0, MAX_SLOTS)
    .map((same) => {
      const entries = entriesOf(same.sort((a, b) => a.index - b.index));
      const bodies = bodiesOf(sheet, entries);
      const score = sumBy(bodies, (body) => Math.sqrt(sheet.proseOf(body)) * (sheet.layout.isAside(body) ? 0.2 : 1));
      return { bodies, score, isTeasers: areTeasers(sheet, entries, bodies) };
    })
    .sort((a, b) => b.score - a.score);
}
