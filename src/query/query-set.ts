import type { CompiledQuery, Condition } from './compile.ts';
import { forEachKey, keysOf } from './keys.ts';
import { matches } from './match.ts';
import type { Clock } from './moment.ts';
import type { Pattern } from './pattern.ts';
import type { Subject } from './subject.ts';

/** Keys are kept by slot. With this many, under one in a hundred of a document's keys is taken for another. */
const SLOT_BITS = 18;
const slotOf = (key: number): number => Math.imul(key, 0x9e3779b1) >>> (32 - SLOT_BITS);

/** Patterns of which a matching document must hold at least one; nothing if no such list exists, as for `-word`. */
function anchorsOf(node: Condition): Pattern[] | undefined {
  switch (node.type) {
    case 'pattern':
      return keysOf(node).length ? [node] : undefined;
    case 'near':
      return anchorsOf({
        type: 'and',
        children: [node.left, node.right].map((children) => ({ type: 'or', children })),
      });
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
  const patternSlots = new Map<Pattern, number[]>();
  const slotsOf = (pattern: Pattern): number[] => {
    const slots = patternSlots.get(pattern) ?? keysOf(pattern).map(slotOf);
    patternSlots.set(pattern, slots);
    return slots;
  };

  const unanchored: number[] = [];
  const anchored = new Map<number, number[]>();
  const isAnchor = new Uint8Array(1 << SLOT_BITS);
  for (const [index, { query }] of queries.entries()) {
    const anchors = anchorsOf(query.condition);
    if (!anchors) unanchored.push(index);
    for (const anchor of anchors ?? []) {
      const slot = slotsOf(anchor).at(-1) as number;
      isAnchor[slot] = 1;
      anchored.set(slot, [...(anchored.get(slot) ?? []), index]);
    }
  }

  // A slot holds the turn of the last document that had it, so the table needs clearing only when turns wrap.
  const seen = new Uint8Array(1 << SLOT_BITS);
  let turn = 0;
  const mayHold = (pattern: Pattern): boolean => slotsOf(pattern).every((slot) => seen[slot] === turn);

  return (subject, clock) => {
    turn = (turn % 255) + 1;
    if (turn === 1) seen.fill(0);
    const candidates = new Set(unanchored);
    const visit = (key: number): void => {
      const slot = slotOf(key);
      if (seen[slot] === turn) return;
      seen[slot] = turn;
      if (isAnchor[slot]) for (const index of anchored.get(slot) ?? []) candidates.add(index);
    };
    forEachKey(subject.title.tokens, visit);
    forEachKey(subject.text.tokens, visit);
    const entry = (index: number): (typeof queries)[number] => queries[index] as (typeof queries)[number];
    return [...candidates]
      .filter((index) => matches(entry(index).query, subject, clock, mayHold))
      .sort((a, b) => a - b)
      .map((index) => entry(index).id);
  };
}
