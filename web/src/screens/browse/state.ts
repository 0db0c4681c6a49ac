import type { PartOf } from '../../../../src/api/contract.ts';
import { DOCUMENT_KINDS, SENTIMENTS } from '../../../../src/domain/document.ts';
import { MATCH_VIEWS } from '../../../../src/domain/monitor.ts';
import { type Filters, type MonitorChoice, ORDERS, type Order } from '../../../../src/domain/selection.ts';
import { isAge, isBareDate, isHour, nextAfter } from '../../lib/time.ts';
import { idsFrom, listFrom } from '../../lib/url-state.ts';

/** A choice of documents, as the URL keeps it. Every figure takes one, and links to Browse with a narrower one. */
export interface BrowseState extends Filters, Omit<MonitorChoice, 'prominent'> {
  q?: string;
  tag?: string[];
  keyword?: string[];
  reprintOf?: number;
  /** A date, an hour such as `2024-03-05T14`, or an age such as `7d`. */
  from?: string;
  /** The last day or hour that is included. */
  until?: string;
  dated?: 'day' | 'time' | 'none';
  /** Reprints are folded in the list, unless `all` are listed. Only `none`, which leaves them out, changes a count. */
  reprints?: 'all' | 'none';
  order?: Order;
}

export type Change = (changes: BrowseState) => void;
export type Chosen = PartOf<'GET /documents/count', 'query'>;

const isMoment = (value: unknown): value is string => isBareDate(value) || isHour(value);

/** A link that was cut short or mistyped keeps what is still valid. */
export function readBrowseState(search: Record<string, unknown>): BrowseState {
  const { from, until } = search;
  const monitor = idsFrom(search.monitor)?.[0];
  return {
    q: listFrom(search.q)?.join(' '),
    monitor,
    rival: monitor && idsFrom(search.rival)?.[0],
    view: monitor ? listFrom(search.view, MATCH_VIEWS)?.[0] : undefined,
    sentiment: listFrom(search.sentiment, SENTIMENTS),
    kind: listFrom(search.kind, DOCUMENT_KINDS),
    site: listFrom(search.site),
    lang: listFrom(search.lang),
    category: listFrom(search.category),
    subcategory: listFrom(search.subcategory),
    story: idsFrom(search.story),
    sourceId: idsFrom(search.sourceId),
    tag: listFrom(search.tag),
    keyword: listFrom(search.keyword),
    reprintOf: idsFrom(search.reprintOf)?.[0],
    from: isMoment(from) || isAge(from) ? from : undefined,
    until: isMoment(until) ? until : undefined,
    dated: listFrom(search.dated, ['day', 'time', 'none'] as const)?.[0],
    reprints: listFrom(search.reprints, ['all', 'none'] as const)?.[0],
    order: listFrom(search.order, ORDERS)?.[0],
  };
}

const spelt = (moment: string | undefined): string | undefined => (isHour(moment) ? `${moment}:00` : moment);

/** The same choice of documents, as the API takes it. */
export function chosenBy(state: BrowseState): Chosen {
  const { q, from, until, reprints, order, ...filters } = readBrowseState({ ...state });
  return {
    ...filters,
    query: q,
    from: spelt(from),
    to: spelt(until && nextAfter(until)),
    reprints: reprints === 'none' ? false : undefined,
  };
}

export function countFilters({ q, order, reprints, from, until, ...facets }: BrowseState): number {
  return [...Object.values(facets).flat(), from ?? until, reprints === 'none'].filter(Boolean).length;
}
