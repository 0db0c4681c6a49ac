import { toneOf } from '../analyze/sentiment/index.ts';
import type { Party } from '../domain/monitor.ts';
import { parseQuery } from '../query/parse.ts';
import { tokenize } from '../query/tokens.ts';
import type { Query, Term } from '../query/tree.ts';

/**
 * The terms that name a party, as against those that only narrow the search: `Acme` in `Acme (recall OR fire)`. Of
 * parts that must all hold, it takes the one in the party's own name, else the first that is no praise or blame.
 */
export function namesOf({ name, query }: Pick<Party, 'name' | 'query'>): Term[] {
  const inName = ({ text }: Term): boolean => ` ${tokenize(name)} `.includes(` ${tokenize(text)} `);
  const isPlain = ({ text }: Term): boolean => toneOf({ title: text }).sentiment === 'neutral';

  function choose(parts: Term[][]): Term[] {
    const lists = parts.filter((terms) => terms.length);
    if (lists.length < 2) return lists[0] ?? [];
    const named = lists.filter((terms) => terms.some(inName));
    const candidates = named.length ? named : lists;
    return candidates.find((terms) => terms.every(isPlain)) ?? (candidates[0] as Term[]);
  }

  function visit(node: Query): Term[] {
    if (node.type === 'term') return [node];
    if (node.type === 'near') return choose([node.left, node.right]);
    if (node.type === 'or') return node.children.flatMap(visit);
    return node.type === 'and' ? choose(node.children.map(visit)) : [];
  }
  return visit(parseQuery(query));
}

/** What to ask search engines and social services for: each name, with the words that must go with it. */
export function searchesFor(party: Pick<Party, 'name' | 'query'>): string[][] {
  const names = namesOf(party).map(({ text }) => text);
  const query = parseQuery(party.query);
  const required = (query.type === 'and' ? query.children : []).flatMap((part) =>
    part.type === 'term' && !names.includes(part.text) ? [part.text] : [],
  );
  return [...new Set(names)].map((name) => [name, ...required]);
}
