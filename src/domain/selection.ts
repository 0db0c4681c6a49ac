import type { Document, DocumentKind, Sentiment } from './document.ts';
import type { MatchView, Standing } from './monitor.ts';

/** Each list keeps the documents that have one of its values. An empty list keeps them all. */
export interface Filters {
  /** Exactly these hosts, as a count by site names them; `site:` in a query also takes their subdomains. */
  site?: string[];
  kind?: DocumentKind[];
  lang?: string[];
  category?: string[];
  subcategory?: string[];
  sentiment?: Sentiment[];
  story?: number[];
  sourceId?: number[];
}

/** With a monitor, `sentiment` is everywhere the tone toward its subject, or toward the rival. */
export interface MonitorChoice {
  /** Only its stored matches. */
  monitor?: number;
  /** Those of this rival instead. */
  rival?: number;
  /** By default `shown`. */
  view?: MatchView;
  prominent?: boolean;
}

/** A set of documents. Its list, count, charts and export all come from this one description, so they agree. */
export interface Selection extends Filters, MonitorChoice {
  /** In the query language. Blank selects every document. */
  query?: string;
  /** Longer texts inside which an occurrence of a term does not count. */
  masks?: string[];
  /** Days, in the query and in charts, follow this zone. */
  timezone: string;
  /** In milliseconds, from `from` up to but not including `to`. A bare date counts as the start of its day. */
  from?: number;
  to?: number;
  /** What a chart's mark stands for: documents that give at least a `day`, or a `time`, or that give `none`. */
  dated?: 'day' | 'time' | 'none';
  /** False leaves reprints out, so that each text counts once. */
  reprints?: boolean;
  /** Only the reprints of this document. */
  reprintOf?: number;
  /** Any of these tags, exactly as written. */
  tag?: string[];
  /** Only documents that have one of these among their keywords, as a cloud counts them. */
  keyword?: string[];
}

export const ORDERS = ['newest', 'oldest', 'relevance'] as const;
export type Order = (typeof ORDERS)[number];

/** From `start` up to, but not including, `end`, in UTF-16 code units. */
export interface Place {
  start: number;
  end: number;
}

/** Plain text, with the places in it that matched. */
export interface Highlighted {
  text: string;
  highlights: Place[];
}

/** A document in a list of results. */
export interface Hit {
  document: Document;
  titleHighlights: Place[];
  /** The part of the text that best shows why it matched, or else its beginning. */
  snippet: Highlighted;
  /** How many reprints point to it. */
  reprints: number;
  /** In a folded list, how many other selected copies of its text it stands for. */
  folded?: number;
  /** With the selection's monitor. */
  standing?: Standing;
}

/** A whole document, with every place in it that matched. */
export interface DocumentView {
  document: Document;
  highlights: { title: Place[]; text: Place[] };
}

/** What a document said before its publisher changed it. */
export interface Revision {
  replacedAt: number;
  title?: string;
  text: string;
}

export const FACETS = ['site', 'kind', 'lang', 'category', 'subcategory', 'sentiment', 'story', 'sourceId'] as const;
export type Facet = (typeof FACETS)[number];

/** Their values look like 2024, `2024-03`, `2024-03-04` (a week's Monday), `2024-03-05`, `2024-03-05T14` and 14. */
export const PERIODS = ['year', 'month', 'week', 'day', 'hour', 'hourOfDay'] as const;
export type Period = (typeof PERIODS)[number];

export const DIMENSIONS = [...PERIODS, ...FACETS] as const;
export type Dimension = Facet | Period;

/** Null where a document has none, as before it is analysed. */
export type Value = string | number | null;

/** Documents counted by some dimensions. The rows, `undated` and `dateOnly` add up to `total`. */
export interface Tally {
  /** One value for each dimension. Periods ascend, and otherwise larger counts come first. */
  rows: { values: Value[]; count: number }[];
  total: number;
  /** Left out of a count by any period. */
  undated: number;
  /** Left out of a count by hour. */
  dateOnly: number;
}

export type FacetCounts = Partial<Record<Facet, { value: string | number; count: number }[]>>;
