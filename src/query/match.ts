import type { CompiledQuery, Condition, NearPatterns } from './compile.ts';
import type { Clock } from './moment.ts';
import { find, findAll, follows, type Passage } from './passage.ts';
import type { Pattern } from './pattern.ts';
import { HAS_FIELD, type Subject } from './subject.ts';

/** Of these patterns, the ones that may be found outside the title. */
export function forText(patterns: Pattern[]): Pattern[] {
  return patterns.filter(({ inTitle }) => !inTitle);
}

function isNear(passage: Passage, left: Pattern[], right: Pattern[], distance: number): boolean {
  const lefts = findAll(passage, left);
  if (!lefts.length) return false;
  const rights = findAll(passage, right);
  return follows(passage.tokens, lefts, rights, distance) || follows(passage.tokens, rights, lefts, distance);
}

function hasNear({ title, text }: Subject, { left, right, distance }: NearPatterns): boolean {
  return isNear(title, left, right, distance) || isNear(text, forText(left), forText(right), distance);
}

/** The one definition of what a query means. `mayHold` can rule a pattern out more cheaply than looking for it. */
export function matches(
  query: CompiledQuery,
  subject: Subject,
  clock: Clock,
  mayHold: (pattern: Pattern) => boolean = () => true,
): boolean {
  const holds = (node: Condition): boolean => {
    switch (node.type) {
      case 'pattern':
        return mayHold(node) && (find(subject.title, node) >= 0 || (!node.inTitle && find(subject.text, node) >= 0));
      case 'near':
        return node.left.some(mayHold) && node.right.some(mayHold) && hasNear(subject, node);
      case 'field':
        return HAS_FIELD[node.name](subject.facts, node.value, clock);
      case 'not':
        return !holds(node.child);
      case 'and':
        return node.children.every(holds);
      case 'or':
        return node.children.some(holds);
    }
  };
  return holds(query.condition);
}
