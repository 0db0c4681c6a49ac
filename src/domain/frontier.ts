import type { DocumentContent } from './document.ts';
import type { Message } from './problem.ts';
import type { EntryDetails, Published } from './reading.ts';
import type { DropReason, SourceKind, SourceOptions, Via } from './source.ts';
import type { Task } from './task.ts';

/** What the page that led to an address said about it. */
export interface LinkContext extends EntryDetails {
  title?: string;
  published?: Published;
  /** For a list's next page: how many pages in a row before it brought nothing new. */
  barren?: number;
}

/** An address on its way into the frontier. */
export interface Link {
  /** The same for all aliases of the address. */
  key: string;
  url: string;
  host: string;
  depth: number;
  /** Lower is fetched first. Minus the likely time of publication, in seconds, gives newest first. */
  rank: number;
  /** A known address is fetched again when this differs from what it was. */
  signature?: string;
  context?: LinkContext;
  via?: Via;
}

/** An address that is due to be fetched. */
export interface Target {
  id: number;
  url: string;
  sourceId: number;
  /** Whether it is the source's own address. */
  seed: boolean;
  attempts: number;
  etag?: string;
  lastModified?: string;
  /** Of the body when it was last fetched. */
  digest?: string;
  via?: Via;
  /** What a connector noted when it last read this address. */
  cursor?: string;
  render?: boolean;
}

/** The right to fetch from a host, which one worker holds at a time. */
export interface HostLease {
  host: string;
  token: string;
  /** Requests in a row that the host did not answer. */
  failures: number;
  targets: Target[];
}

export interface HostRelease {
  host: string;
  token: string;
  failures: number;
  /** The earliest time for the next request. */
  nextAt: number;
  pausedUntil: number;
}

/** One fetched response, as it is archived. */
export interface Page {
  /** After redirects. */
  url: string;
  fetchedAt: number;
  contentType?: string;
  /** How `body` is compressed. */
  encoding?: string;
  body: Uint8Array;
}

export type FetchResult =
  | { type: 'page'; page: Page; digest: string; etag?: string; lastModified?: string }
  | { type: 'unchanged' }
  | { type: 'retry'; dueAt: number; error: Message }
  | { type: 'drop'; reason: DropReason; error: Message };

export interface Fetched {
  host: string;
  token: string;
  target: Target;
  result: FetchResult;
}

/** An archived page, with all that reading it needs. */
export interface ArchivedPage extends Page {
  id: number;
  /** Absent once the source is deleted. */
  origin?: PageOrigin;
}

export interface PageOrigin {
  urlId: number;
  seed: boolean;
  rank: number;
  depth: number;
  context: LinkContext;
  via?: Via;
  cursor?: string;
  source: { id: number; url: string; kind: SourceKind; options: SourceOptions };
}

/** A document ready to store: the costly parts were computed in a worker thread. */
export interface PreparedDocument extends DocumentContent {
  /** Its identity. A second document with the same key is a revision of the first. */
  key: string;
  /** Of the title and text. */
  digest: string;
  /** The publication, in milliseconds. */
  publishedAt?: number;
  /** What the full-text index takes. */
  index: { title: string; text: string; acronyms: string };
}

/** What a page yields. */
export interface Harvest {
  documents: PreparedDocument[];
  links: Link[];
  /** The next page of the same list or thread. */
  next?: Link;
  drops: Partial<Record<DropReason, number>>;
  /** Why the page gave nothing. */
  error?: Message;
  failedRules?: string[];
  /** What a source's own address turned out to be. */
  identified?: { kind: SourceKind; name?: string; via?: Via };
  /** Kept with the address, for a connector's next request. */
  cursor?: string;
}

/** The result of an `extract` task. */
export interface ReadPage extends Pick<ArchivedPage, 'fetchedAt' | 'origin'> {
  task: Task;
  harvest: Harvest;
}
