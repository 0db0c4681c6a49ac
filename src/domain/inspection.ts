import type { DocumentContent } from './document.ts';
import type { Message } from './problem.ts';
import type { Reading } from './reading.ts';
import type { Section, SourceKind } from './source.ts';

/** What a crawl would make of one page, were it a source's own address. */
export interface Inspection {
  /** The archived copy, for the rule editor. */
  pageId: number;
  /** After redirects. */
  url: string;
  kind: SourceKind;
  name?: string;
  /** What the page says. A long list is cut short. */
  reading?: Reading;
  sections: Section[];
  /** Its feeds and sitemaps. */
  feeds: string[];
  /** The first of the addresses that would be fetched for documents, and how many there are. */
  links: { url: string; title?: string }[];
  linkCount: number;
  next?: string;
  documents: DocumentContent[];
  failedRules?: string[];
  /** Why it gives nothing. */
  error?: Message;
}
