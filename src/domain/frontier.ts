import type { DocumentContent } from './document.ts';
import type { Message } from './problem.ts';
import type { EntryDetails, Published } from './reading.ts';
import type { DropReason, Section, SourceKind, SourceOptions, Via } from './source.ts';
import type { Task } from './task.ts';

/**
 * What an address is to its source.
 * - `item`: an article, or not known yet. `opening` and `part` are the first and later pages of a long article.
 * - `thread`: any page of a thread.
 * - `feed` (a sitemap too), `section` and `board` are hubs, which later runs visit again. A board's index shows when it
 *   has changed.
 * - `more`: a list's later page. `archive`: a sitemap that has stopped growing. `guess`: where a sitemap might be.
 */
export type UrlRole = 'item' | 'opening' | 'part' | 'thread' | Hub | 'more' | 'archive' | 'guess';
export const HUBS = ['feed', 'section', 'board'] as const;
export type Hub = (typeof HUBS)[number];
export const isHub = (role?: UrlRole): role is Hub => HUBS.includes(role as Hub);

/** What the page that led to an address said about it. */
export interface LinkContext extends EntryDetails {
  title?: string;
  published?: Published;
  /** For a list's next page: how many pages in a row before it brought nothing new. */
  barren?: number;
  /** For a thread's later page: the thread's address, and the digest of its opening post. */
  thread?: { url: string; opening?: string };
  /** For an article's later page: its number. */
  part?: number;
  /** How many meta refreshes led here. */
  refreshes?: number;
  /** Whether the page stands for the source's own address, which refreshes to it. */
  home?: boolean;
  /** For a board: whether the whole forum is collected, and so its sub-boards too. */
  whole?: boolean;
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
  /** Whether a focused source gave its rank, which then replaces a worse one while the address waits. */
  focused?: boolean;
  /** A known address is fetched again when this differs from what it was. */
  signature?: string;
  /** Several places may list one address, so each signature is compared with its own kind. Feeds and sitemaps give times. */
  signedBy?: 'feed' | 'sitemap' | 'row';
  /** Whether a list with further pages shows it. */
  paged?: boolean;
  role?: UrlRole;
  /** The address that began its article or thread. */
  parentId?: number;
  /** The pattern of its address, by which the source learns what is worth fetching. */
  shape?: string;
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
  role?: UrlRole;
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
  /** For a page of a long article: all its pages so far, in order. */
  parts?: ArchivedPage[];
  /** For a source's own page: its site's robots.txt, which may name sitemaps. */
  robots?: string;
}

export interface PageOrigin {
  urlId: number;
  /** As it was asked for, before redirects. */
  url: string;
  role: UrlRole;
  parentId?: number;
  shape?: string;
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
  identified?: { kind: SourceKind; name?: string; via?: Via; sections?: Section[] };
  /** What the address turned out to be, where it differs from what was expected. */
  role?: UrlRole;
  /** A few of the links that were out of scope. */
  skipped?: string[];
  /** Other addresses of this page, which need not be fetched. */
  aliases?: Link[];
  /** The key of the page that this one claims to repeat. It is believed if that document says the same. */
  twin?: string;
  /** For a long article: its first page, and the keys that its later pages would have alone. */
  joined?: { pageId: number; keys: string[] };
  /** Kept with the address, for a connector's next request. */
  cursor?: string;
}

/** An address whose page cannot be had, with what its feed said. */
export interface UnservedEntry {
  urlId: number;
  sourceId: number;
  url: string;
  text: string;
  context: LinkContext;
}

/** The result of an `extract` task. */
export interface ReadPage extends Pick<ArchivedPage, 'fetchedAt' | 'origin'> {
  task: Task;
  harvest: Harvest;
}

/** A request that waits for its host, and the pause that must follow it. */
export interface Turn {
  host: string;
  delayMs: number;
}
