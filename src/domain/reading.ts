/** A page's bytes, with what is known about them. */
export interface RawPage {
  /** After any content encoding (gzip, brotli) of the response is undone. */
  bytes: Uint8Array;
  url?: string;
  contentType?: string;
  /** Milliseconds since 1970. Relative and year-less times resolve against it. */
  fetchedAt: number;
}

/** ISO 8601 in the page's own offset, or a bare date where the page gives no more. */
export type Published = string;

export interface ArticleReading {
  kind: 'article';
  url?: string;
  lang?: string;
  title?: string;
  published?: Published;
  author?: string;
  /** The credit line (来源). */
  source?: string;
  /** Paragraphs, one to a line. */
  text: string;
  image?: string;
  section?: string;
  /** The article's own next page. */
  next?: string;
}

export interface Post {
  author?: string;
  published?: Published;
  text: string;
}

export interface ThreadReading {
  kind: 'thread';
  url?: string;
  lang?: string;
  title?: string;
  views?: number;
  replies?: number;
  next?: string;
  posts: Post[];
}

export interface ListReading {
  kind: 'list';
  url?: string;
  links: string[];
  next?: string;
}

export interface FeedEntry {
  url: string;
  title?: string;
  published?: Published;
}

export interface FeedReading {
  kind: 'feed';
  url?: string;
  entries: FeedEntry[];
}

export interface OtherReading {
  kind: 'other';
  url?: string;
  reason: string;
}

/** What a page says. `caifeng extract` prints exactly this. */
export type Reading = ArticleReading | ThreadReading | ListReading | FeedReading | OtherReading;

export interface Anchor {
  url: string;
  text: string;
}

export interface ListItem extends Anchor {
  /** The rest of the item's row (counts, last reply, date), which shows whether a thread has changed. */
  row: string;
  published?: Published;
}

export interface EntryDetails {
  author?: string;
  /** The entry's own content or summary, as plain text. */
  text?: string;
  image?: string;
  updated?: Published;
}

/** What the crawler needs from a page beyond its reading. */
export interface PageHints {
  /** The page's or feed's own name. */
  title?: string;
  canonical?: string;
  /** Where a meta refresh leads. */
  refresh?: string;
  /** Feeds that the page announces. */
  feeds?: string[];
  /** Every link on the page, if `ExtractOptions.anchors` asks for them. */
  anchors?: Anchor[];
  /** For a list: one for each of its links. */
  items?: ListItem[];
  /** For a list: whether it is a front page, with no single main list. */
  front?: boolean;
  /** For a list: whether it is a forum's index or board. */
  board?: boolean;
  /** For a thread: the site's own id of each post, where its markup has one. */
  postIds?: (string | undefined)[];
  /** A widespread engine that made the page, in lower case: `discourse`, `discuz`, `wordpress`. */
  engine?: string;
  feedFormat?: 'rss' | 'rdf' | 'atom' | 'json' | 'sitemap' | 'sitemap-index';
  /** For a feed: one for each of its entries. */
  entries?: EntryDetails[];
  /** For a feed: how many entries were left out for having no address. */
  linkless?: number;
  /** Fields whose rule matched nothing, so that automatic reading stood in. */
  failedRules?: string[];
}

export interface Extraction {
  reading: Reading;
  hints: PageHints;
}
