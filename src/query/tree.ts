import type { FieldName } from './fields.ts';

/** A word or a phrase. */
export interface Term {
  type: 'term';
  /** As it was typed. */
  text: string;
  /** `=WHO` */
  exact?: boolean;
  /** `recall*` */
  prefix?: boolean;
  /** `title:recall` */
  inTitle?: boolean;
}

/** One of `left` and one of `right`, in either order, with at most `distance` words or Han characters between. */
export interface Near {
  type: 'near';
  left: Term[];
  right: Term[];
  distance: number;
}

export interface Field {
  type: 'field';
  name: FieldName;
  /** In its one standard spelling. */
  value: string;
}

/** An `and` of nothing matches every document, and an `or` of nothing matches none. */
export type Logic<Leaf> = Leaf | { type: 'and' | 'or'; children: Logic<Leaf>[] } | { type: 'not'; child: Logic<Leaf> };

/** A parsed query, as plain data. */
export type Query = Logic<Term | Near | Field>;

interface Typed {
  type: string;
}

function join<Leaf extends Typed>(type: 'and' | 'or', parts: Logic<Leaf>[]): Logic<Leaf> {
  const children = parts.flatMap((part) => (part.type === type && 'children' in part ? part.children : [part]));
  const decisive = children.find((child) => 'children' in child && !child.children.length);
  return decisive ?? (children.length === 1 ? (children[0] as Logic<Leaf>) : { type, children });
}

/** These three simplify as they build. */
export const allOf = <Leaf extends Typed>(parts: Logic<Leaf>[]): Logic<Leaf> => join('and', parts);
export const anyOf = <Leaf extends Typed>(parts: Logic<Leaf>[]): Logic<Leaf> => join('or', parts);
export function not<Leaf extends Typed>(child: Logic<Leaf>): Logic<Leaf> {
  if ('child' in child) return child.child;
  if ('children' in child && !child.children.length) return { type: child.type === 'and' ? 'or' : 'and', children: [] };
  return { type: 'not', child };
}

/** The terms that a query looks for, as against those that it excludes. */
export function wantedTerms(query: Query, wanted = true): Term[] {
  switch (query.type) {
    case 'term':
      return wanted ? [query] : [];
    case 'near':
      return wanted ? [...query.left, ...query.right] : [];
    case 'field':
      return [];
    case 'not':
      return wantedTerms(query.child, !wanted);
    default:
      return query.children.flatMap((child) => wantedTerms(child, wanted));
  }
}
