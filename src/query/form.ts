import { parseQuery } from './parse.ts';
import { printQuery } from './print.ts';
import { tokenize } from './tokens.ts';
import { allOf, anyOf, not, type Query, type Term } from './tree.ts';

/** A query as lists of words and phrases. Each entry is plain text, whatever signs it holds. */
export interface QueryForm {
  all: string[];
  /** Each list needs one of its entries, such as one of a brand's names, and one of some products. */
  any: string[][];
  none: string[];
  /** In the query language: whatever the lists cannot say. It must hold too. */
  rest: string;
}

function termsOf(entries: string[]): Term[] {
  const texts = entries.map((entry) => entry.trim()).filter((text) => tokenize(text));
  return [...new Set(texts)].map((text) => ({ type: 'term', text }));
}

/** Throws a Problem if `rest` has a mistake. */
export function queryOfForm({ all, any, none, rest }: QueryForm): string {
  const lists = any.map(termsOf).filter((terms) => terms.length);
  return printQuery(allOf([...termsOf(all), ...lists.map(anyOf), parseQuery(rest), ...termsOf(none).map(not)]));
}

/** The texts of a plain term, or of a list of them with OR. */
function entriesOf(query: Query): string[] | undefined {
  const terms = query.type === 'or' ? query.children : [query];
  const texts = terms.flatMap((term) =>
    term.type === 'term' && !term.exact && !term.prefix && !term.inTitle && term.text === term.text.trim()
      ? [term.text]
      : [],
  );
  return texts.length === terms.length ? texts : undefined;
}

/** Throws a Problem if the query has a mistake. */
export function formOfQuery(source: string): QueryForm {
  const query = parseQuery(source);
  const form: QueryForm = { all: [], any: [], none: [], rest: '' };
  const others: Query[] = [];
  for (const part of query.type === 'and' ? query.children : [query]) {
    const entries = entriesOf(part.type === 'not' ? part.child : part);
    if (!entries) others.push(part);
    else if (part.type === 'not') form.none.push(...entries);
    else if (entries.length > 1) form.any.push(entries);
    else form.all.push(...entries);
  }
  return { ...form, rest: printQuery(allOf(others)) };
}
