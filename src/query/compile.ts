import { Problem } from '../domain/problem.ts';
import { MAX_MASK_CHARACTERS, MAX_MASKS } from './limits.ts';
import { parseQuery } from './parse.ts';
import { type Pattern, patternOf } from './pattern.ts';
import { type Field, type Logic, type Query, type Term, wantedTerms } from './tree.ts';

export interface NearPatterns {
  type: 'near';
  left: Pattern[];
  right: Pattern[];
  distance: number;
}

export type Condition = Logic<Pattern | NearPatterns | Field>;

/** What NEAR needs, wherever in the text it is. */
export function bothSides({ left, right }: NearPatterns): Logic<Pattern> {
  return { type: 'and', children: [left, right].map((children) => ({ type: 'or', children })) };
}

/** A query with its masks, ready for the matcher and for the store. */
export interface CompiledQuery {
  condition: Condition;
  /** What to highlight: every pattern that is not excluded. */
  wanted: Pattern[];
}

function maskPatterns(masks: string[]): Pattern[] {
  if (masks.length > MAX_MASKS || masks.some((mask) => mask.length > MAX_MASK_CHARACTERS)) {
    throw new Problem('invalid', {
      en: `A query can have up to ${MAX_MASKS} masks, of up to ${MAX_MASK_CHARACTERS} characters each.`,
      zh: `一个查询最多可有 ${MAX_MASKS} 个屏蔽词，每个最长 ${MAX_MASK_CHARACTERS} 个字符。`,
    });
  }
  return masks.map((mask) => patternOf({ type: 'term', text: mask.trim() }));
}

/** Throws a Problem if the query has a mistake. */
export function compileQuery(source: string | Query, masks: string[] = []): CompiledQuery {
  const query = typeof source === 'string' ? parseQuery(source) : source;
  const masking = maskPatterns(masks);
  const pattern = (term: Term): Pattern => patternOf(term, masking);
  const compile = (node: Query): Condition => {
    switch (node.type) {
      case 'term':
        return pattern(node);
      case 'near':
        return { ...node, left: node.left.map(pattern), right: node.right.map(pattern) };
      case 'field':
        return node;
      case 'not':
        return { type: 'not', child: compile(node.child) };
      default:
        return { type: node.type, children: node.children.map(compile) };
    }
  };
  return { condition: compile(query), wanted: wantedTerms(query).map(pattern) };
}
