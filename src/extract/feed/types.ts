import type { PageHints } from '../../domain/reading.ts';

/** An entry as its file has it, before links and times are resolved. */
export interface WrittenEntry {
  link: string | undefined;
  /** The `xml:base` values over its link, outermost first. */
  bases?: string[];
  title?: string | undefined;
  /** From the most to the least trusted. The first that can be read is taken. */
  published?: string[];
  updated?: string[];
  author?: string | undefined;
  html?: string | undefined;
  text?: string | undefined;
  image?: string | undefined;
}

export interface WrittenFeed {
  format: NonNullable<PageHints['feedFormat']>;
  title?: string | undefined;
  lang?: string | undefined;
  /** Its own address or its site's, for relative links in a file whose address is not known. */
  home?: string | undefined;
  entries: WrittenEntry[];
}
