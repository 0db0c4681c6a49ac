import type { BrowseState } from './state.ts';

/** Any text as one phrase of the query language. */
export const quoted = (text: string | number): string => `"${String(text).replace(/["“”]/g, ' ')}"`;

const FIELDS = ['site', 'kind', 'lang', 'category', 'subcategory', 'sentiment'] as const;

function anyOf(values: string[] | undefined, field = ''): string | undefined {
  if (!values?.length) return undefined;
  const spelt = values.map((value) => (/^[a-z\d][a-z\d.-]*$/.test(value) ? value : quoted(value)));
  return `${field}${spelt.length > 1 ? `(${spelt.join(' OR ')})` : spelt[0]}`;
}

/** A search as one query, without what cannot hold for documents to come: its period, story and tags. */
export function standingQuery(state: BrowseState, monitorQuery?: string): string {
  const typed = [monitorQuery, state.q].filter(Boolean);
  const fields = [
    anyOf(state.keyword),
    ...FIELDS.map((field) => anyOf(state[field], `${field}:`)),
    state.reprints === 'none' && 'is:original',
  ].filter(Boolean);
  const alone = typed.length + fields.length === 1;
  return [...typed.map((query) => (alone ? query : `(${query})`)), ...fields].join(' ');
}
