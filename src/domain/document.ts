import type { Published } from './reading.ts';

export const SENTIMENTS = ['negative', 'neutral', 'positive'] as const;
export type Sentiment = (typeof SENTIMENTS)[number];

export const DOCUMENT_KINDS = ['article', 'post'] as const;
export type DocumentKind = (typeof DOCUMENT_KINDS)[number];

/** What a document says and where it was found, before any analysis. */
export interface DocumentContent {
  kind: DocumentKind;
  url?: string;
  /** The host name, without `www.`. */
  site?: string;
  lang?: string;
  title?: string;
  text: string;
  published?: Published;
  author?: string;
  /** The credit line (来源). */
  source?: string;
  image?: string;
  section?: string;
  /** For a post, the address of its thread. */
  thread?: string;
  views?: number;
  replies?: number;
}

/** An article, or one post. */
export interface Document extends DocumentContent {
  id: number;
  sourceId?: number;
  /** What lists sort by, in milliseconds: the publication, else the first fetch. */
  time: number;
  category?: string;
  subcategory?: string;
  sentiment?: Sentiment;
  keywords?: string[];
  story?: number;
  reprintOf?: number;
  /** ISO 8601, in UTC. */
  fetchedAt: string;
  analyzedAt?: string;
  /** Whether it came from a file. Such a document alerts no one. */
  imported?: boolean;
  /** The id that its row had in that file, and the row's other columns. */
  externalId?: string;
  extra?: Record<string, unknown>;
}

export const TEXT_FIELDS = ['title', 'text', 'published'] as const;

/** A user's mending of what was read. Null says that the document has no such field. */
export interface Edits {
  title?: string | null;
  text?: string;
  published?: Published | null;
}

export type Corrections = Edits & Pick<Document, 'category' | 'subcategory' | 'sentiment'>;

/** One page of a long list. Pass `cursor` back for the next; it is absent on the last. */
export interface Paged<T> {
  items: T[];
  cursor?: string;
}
