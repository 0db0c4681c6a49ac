import type { Condition, NearPatterns } from '../../query/compile.ts';
import type { Pattern } from '../../query/pattern.ts';
import { isWord } from '../../query/tokens.ts';
import { allOf, anyOf, type Field, type Logic, not } from '../../query/tree.ts';
import type { Near, TextIndex } from './text-index.ts';

/** A condition that SQL answers by itself: its patterns and NEARs stand for whatever the text index finds for them. */
export type Bound = Logic<Leaf>;
type Leaf = Pattern | Near | Field;

/** `maybe` holds for every document that matches, and `sure` only for such. The matcher decides the rest. */
export interface Bounds {
  maybe: Bound;
  sure: Bound;
  exact: boolean;
}

const NEVER: Bound = { type: 'or', children: [] };

/** Each mask of each term is one more lookup. Past this many, the matcher alone sees to the rest. */
const MAX_MASK_LOOKUPS = 300;

/** FTS5's parser has a stack of 100, and a level of nesting takes up to 6. */
const MAX_LOOKUP_DEPTH = 12;

/** An index takes two patterns that share a place in the text to be near, and the matcher does not. */
function mayOverlap(a: Pattern, b: Pattern): boolean {
  const [ours, theirs] = [a.tokens.split(' '), b.tokens.split(' ')];
  const hasWord = theirs.some((token) => isWord(token.charCodeAt(0)));
  return ours.some((token) => theirs.includes(token)) || (hasWord && (a.openStart || a.openEnd));
}

export function boundsOf(condition: Condition, { isExact, nearPairs }: TextIndex): Bounds {
  let maskLookups = 0;

  function ofPattern(pattern: Pattern): Bounds {
    const { letters, masks } = pattern;
    maskLookups += masks.length;
    if (letters || !isExact(pattern) || (masks.length && maskLookups > MAX_MASK_LOOKUPS)) {
      return { maybe: pattern, sure: NEVER, exact: false };
    }
    // Only a document that also holds one of the masks needs a second look.
    return { maybe: pattern, sure: allOf<Leaf>([pattern, ...masks.map(not<Leaf>)]), exact: !masks.length };
  }

  /** Patterns with no more than `distance` tokens of any kind between them are surely near. */
  function ofNear(near: NearPatterns): Bounds {
    const isPlain = (each: Pattern): boolean => isExact(each) && !each.letters && !each.masks.length && !each.inTitle;
    const [left, right] = [near.left.filter(isPlain), near.right.filter(isPlain)];
    const pairs = left.length * right.length;
    const isTold =
      pairs && pairs <= nearPairs && !left.some((a) => right.some((b) => mayOverlap(a, b) || mayOverlap(b, a)));
    return { maybe: near, sure: isTold ? { ...near, left, right, tight: true } : NEVER, exact: false };
  }

  function of(node: Condition): Bounds {
    switch (node.type) {
      case 'pattern':
        return ofPattern(node);
      case 'near':
        return ofNear(node);
      case 'field':
        return { maybe: node, sure: node, exact: true };
      case 'not': {
        const { maybe, sure, exact } = of(node.child);
        return { maybe: not<Leaf>(sure), sure: not<Leaf>(maybe), exact };
      }
      default: {
        const parts = node.children.map(of);
        const join = (node.type === 'and' ? allOf : anyOf)<Leaf>;
        return {
          maybe: join(parts.map(({ maybe }) => maybe)),
          sure: join(parts.map(({ sure }) => sure)),
          exact: parts.every(({ exact }) => exact),
        };
      }
    }
  }

  return of(condition);
}

function fitsLookup(node: Bound, depth: number): boolean {
  if (!('children' in node)) return node.type === 'pattern' || node.type === 'near';
  const parts = node.children.map((child) => (node.type === 'and' && child.type === 'not' ? child.child : child));
  const finds = node.children.some(({ type }) => type !== 'not');
  return depth > 0 && finds && parts.every((part) => fitsLookup(part, depth - 1));
}

/** Whether the text index can answer it in one lookup: it has no field, and excludes only from what it has found. */
export function isLookup(node: Bound): boolean {
  return fitsLookup(node, MAX_LOOKUP_DEPTH);
}

/** Whether it can be part of an `and` that is one lookup. */
export function joinsLookup(node: Bound): boolean {
  return isLookup(node.type === 'not' ? node.child : node);
}
