import type { Query, Term } from './tree.ts';

/** Text that cannot be taken for syntax. */
const BARE = /^(?!(?:AND|OR|NOT|NEAR)$)[\p{L}\p{N}][\p{L}\p{N}.'&_-]*$/u;

/** The two kinds of quote mark match each other, so one can stand inside the other. */
function quoted(text: string): string {
  return BARE.test(text) ? text : `"${text.replaceAll('"', '”')}"`;
}

function printTerm({ text, exact, prefix, inTitle }: Term): string {
  return `${inTitle ? 'title:' : ''}${exact ? '=' : ''}${quoted(text)}${prefix ? '*' : ''}`;
}

function printSide(terms: Term[]): string {
  const list = terms.map(printTerm).join(' OR ');
  return terms.length > 1 ? `(${list})` : list;
}

/** Writes a query so that reading it back gives the same meaning, whatever its terms hold. */
export function printQuery(query: Query): string {
  const grouped = (child: Query): string =>
    'children' in child || (child.type === 'near' && query.type === 'not')
      ? `(${printQuery(child)})`
      : printQuery(child);
  switch (query.type) {
    case 'term':
      return printTerm(query);
    case 'near':
      return `${printSide(query.left)} NEAR/${query.distance} ${printSide(query.right)}`;
    case 'field':
      return `${query.name}:${query.value.includes('"') ? `「${query.value}」` : quoted(query.value)}`;
    case 'not':
      return `-${grouped(query.child)}`;
    default:
      return query.children.map(grouped).join(query.type === 'or' ? ' OR ' : ' ');
  }
}
