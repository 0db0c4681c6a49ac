import type { Condition, NearPatterns } from '../../query/compile.ts';
import type { Pattern } from '../../query/pattern.ts';
import { allOf, anyOf, type Field, type Logic, not } from '../../query/tree.ts';

/** A condition that SQL answers by itself: its patterns and NEARs stand for whatever the text index finds for them. */
export type Bound = Logic<Leaf>;
type Leaf = Pattern | NearPatterns | Field;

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

export function boundsOf(condition: Condition, isExact: (pattern: Pattern) => boolean): Bounds {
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

  function of(node: Condition): Bounds {
    switch (node.type) {
      case 'pattern':
        return ofPattern(node);
      case 'near':
        return { maybe: node, sure: NEVER, exact: false };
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
