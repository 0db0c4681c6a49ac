import { bothSides, type CompiledQuery, type Condition } from './compile.ts';
import { forEachKey, keysOf } from './keys.ts';
import { matches } from './match.ts';
import type { Clock } from './moment.ts';
import type { Pattern } from './pattern.ts';
import type { Subject } from './subject.ts';

/** Keys are kept by slot. With this many, under one in a hundred of a document's keys is taken for another. */
const SLOT_BITS = 18;
const slotOf = (key: number): number => Math.imul(key, 0x9e3779b1) >>> (32 - SLOT_BITS);

/** Looking for this many anchors one by one costs less than a pass over a document's keys. */
const FEW_ANCHORS = 16;

/** Patterns of which a matching document must hold at least one; nothing if no such list exists, as for `-word`. */
function anchorsOf(node: Condition): Pattern[] | undefined {
  switch (node.type) {
    case 'pattern':
      return keysOf(node).length ? [node] : undefined;
    case 'near':
      return anchorsOf(bothSides(node));
    case 'or': {
      const lists = node.children.map(anchorsOf);
      return lists.every((list) => list !== undefined) ? lists.flat() : undefined;
    }
    case 'and': {
      // Fewer and longer patterns are met less often.
      const cost = (list: Pattern[]): number => list.reduce((sum, { tokens }) => sum + 1 / tokens.length ** 2, 0);
      const lists = node.children.map(anchorsOf).filter((list) => list !== undefined);
      return lists.sort((a, b) => cost(a) - cost(b))[0];
    }
    default:
      return undefined;
  }
}

/** Gives the ids of the queries that a document matches, in the order in which they were given. */
export type QuerySet<Id> = (subject: Subject, clock: Clock) => Id[];

/** Matches many standing queries in one pass over a document: only those whose anchors it holds are tried. */
export function createQuerySet<Id>(queries: { id: Id; query: CompiledQuery }[]): QuerySet<Id> {
  // Each pattern's slots, the rarest first.
  const patternSlots = new Map<Pattern, number[]>();
  const slotsOf = (pattern: Pattern): number[] => {
    let slots = patternSlots.get(pattern);
    if (!slots) {
      slots = [...new Set(keysOf(pattern).map(slotOf).reverse())];
      patternSlots.set(pattern, slots);
    }
    return slots;
  };

  const unanchored: number[] = [];
  const anchored = new Map<number, { index: number; slots: number[] }[]>();
  const isAnchor = new Uint8Array(1 << SLOT_BITS);
  for (const [index, { query }] of queries.entries()) {
    const anchors = anchorsOf(query.condition);
    if (!anchors) unanchored.push(index);
    for (const anchor of anchors ?? []) {
      const slots = slotsOf(anchor);
      const slot = slots[0] as number;
      isAnchor[slot] = 1;
      anchored.getOrInsert(slot, []).push({ index, slots });
    }
  }

  if (patternSlots.size <= FEW_ANCHORS)
    return (subject, clock) => queries.filter(({ query }) => matches(query, subject, clock)).map(({ id }) => id);

  // A slot holds the turn of the last document that had it, so the table needs clearing only when turns wrap.
  const seen = new Uint8Array(1 << SLOT_BITS);
  let turn = 0;
  const isSeen = (slot: number): boolean => seen[slot] === turn;
  const mayHold = (pattern: Pattern): boolean => slotsOf(pattern).every(isSeen);

  return (subject, clock) => {
    turn = (turn % 255) + 1;
    if (turn === 1) seen.fill(0);
    const met: number[] = [];
    const visit = (key: number): void => {
      const slot = slotOf(key);
      if (seen[slot] === turn) return;
      seen[slot] = turn;
      if (isAnchor[slot]) met.push(slot);
    };
    forEachKey(subject.title.tokens, visit);
    forEachKey(subject.text.tokens, visit);
    const candidates = new Set(unanchored);
    for (const slot of met) {
      for (const { index, slots } of anchored.get(slot) ?? []) if (slots.every(isSeen)) candidates.add(index);
    }
    const entry = (index: number): (typeof queries)[number] => queries[index] as (typeof queries)[number];
    return [...candidates]
      .filter((index) => matches(entry(index).query, subject, clock, mayHold))
      .sort((a, b) => a - b)
      .map((index) => entry(index).id);
  };
}
