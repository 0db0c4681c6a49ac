import type { PartOf } from '../../../../src/api/contract.ts';
import { DOCUMENT_KINDS, SENTIMENTS } from '../../../../src/domain/document.ts';
import { type Filters, ORDERS, type Order } from '../../../../src/domain/selection.ts';
import { addDays, isBareDate } from '../../lib/time.ts';
import { idsFrom, listFrom } from '../../lib/url-state.ts';

/** All that the screen shows follows from this, which is kept in the URL. */
export interface BrowseState extends Filters {
  q?: string;
  /** A date, or an age such as `7d`. */
  from?: string;
  /** The last day that is included. */
  until?: string;
  reprints?: 'folded';
  order?: Order;
}

export type Change = (changes: BrowseState) => void;
export type Chosen = PartOf<'GET /documents/count', 'query'>;

/** A link that was cut short or mistyped keeps what is still valid. */
export function readBrowseState(search: Record<string, unknown>): BrowseState {
  const [from] = listFrom(search.from) ?? [];
  return {
    q: listFrom(search.q)?.join(' '),
    sentiment: listFrom(search.sentiment, SENTIMENTS),
    kind: listFrom(search.kind, DOCUMENT_KINDS),
    site: listFrom(search.site),
    lang: listFrom(search.lang),
    category: listFrom(search.category),
    subcategory: listFrom(search.subcategory),
    story: idsFrom(search.story),
    sourceId: idsFrom(search.sourceId),
    from: isBareDate(from) || /^\d{1,4}[hdw]$/.test(from ?? '') ? from : undefined,
    until: isBareDate(search.until) ? search.until : undefined,
    reprints: listFrom(search.reprints, ['folded'] as const)?.[0],
    order: listFrom(search.order, ORDERS)?.[0],
  };
}

/** The same choice of documents, as the API takes it. */
export function chosenBy(state: BrowseState): Chosen {
  const { q, until, reprints, order, ...filters } = readBrowseState({ ...state });
  return { ...filters, query: q, to: until && addDays(until, 1), reprints: reprints && false };
}

export function countFilters({ q, order, reprints, from, until, ...facets }: BrowseState): number {
  return Object.values(facets).flat().filter(Boolean).length + (from || until ? 1 : 0);
}
