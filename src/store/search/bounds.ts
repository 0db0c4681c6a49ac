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

function patternBounds(pattern: Pattern, isExact: (pattern: Pattern) => boolean): Bounds {
  if (pattern.letters || !isExact(pattern)) return { maybe: pattern, sure: NEVER, exact: false };
  // Only a document that also holds one of the masks needs a second look.
  const sure = allOf<Leaf>([pattern, ...pattern.masks.map((mask) => not<Pattern>(mask))]);
  return { maybe: pattern, sure, exact: !pattern.masks.length };
}

export function boundsOf(node: Condition, isExact: (pattern: Pattern) => boolean): Bounds {
  switch (node.type) {
    case 'pattern':
      return patternBounds(node, isExact);
    case 'near':
      return { maybe: node, sure: NEVER, exact: false };
    case 'field':
      return { maybe: node, sure: node, exact: true };
    case 'not': {
      const { maybe, sure, exact } = boundsOf(node.child, isExact);
      return { maybe: not<Leaf>(sure), sure: not<Leaf>(maybe), exact };
    }
    default: {
      const parts = node.children.map((child) => boundsOf(child, isExact));
      const join = (node.type === 'and' ? allOf : anyOf)<Leaf>;
      return {
        maybe: join(parts.map(({ maybe }) => maybe)),
        sure: join(parts.map(({ sure }) => sure)),
        exact: parts.every(({ exact }) => exact),
      };
    }
  }
}

/** Whether the text index can answer it in one lookup: it has no field, and excludes only from what it has found. */
export function isLookup(node: Bound): boolean {
  if (node.type === 'pattern' || node.type === 'near') return true;
  if (node.type === 'or') return node.children.length > 0 && node.children.every(isLookup);
  return node.type === 'and' && node.children.some(isLookup) && node.children.every(joinsLookup);
}

/** Whether it can be part of an `and` that is one lookup. */
export function joinsLookup(node: Bound): boolean {
  return isLookup(node.type === 'not' ? node.child : node);
}
