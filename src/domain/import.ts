import type { Analysis } from './analysis.ts';
import type { Page, PreparedDocument } from './frontier.ts';
import type { JobStatus } from './job.ts';
import type { Message } from './problem.ts';

export const DATE_ORDERS = ['dmy', 'mdy'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** What a file turned out to hold: documents, a WARC, a saved page, or sources. */
export const IMPORT_KINDS = ['rows', 'warc', 'page', 'sources'] as const;
export type ImportKind = (typeof IMPORT_KINDS)[number];

export interface ImportOptions {
  /** Of a text file without a byte-order mark. By default UTF-8, or what a page declares. */
  encoding?: string;
  /** For dates such as 03/05/2024, in a file where none shows the order. */
  dateOrder?: DateOrder;
  /** For times that name no zone, in rows that are not Chinese. */
  timezone?: string;
}

/** `merged` was stored already. `skipped` is a WARC record with no article or thread: a request, an image, a list. */
export const FATES = ['stored', 'merged', 'rejected', 'skipped'] as const;
export type Fate = (typeof FATES)[number];

/** What became of one row, record or address. */
export interface Outcome {
  number: number;
  fate: Fate;
  /** Why it was rejected. */
  cause?: Message;
  /** The document, or in a list of sources the source, that it was merged with. */
  into?: number;
}

export interface ImportReport extends Record<Fate, number> {
  id: number;
  /** The file's name. */
  name: string;
  kind?: ImportKind;
  /** How many web pages were new to the archive. */
  pages: number;
  createdAt: number;
}

/** An import that was uploaded, and runs as a job. */
export interface Upload extends ImportReport {
  status: JobStatus;
  /** In bytes of the file. */
  done: number;
  total: number;
  error?: Message;
}

export type ImportedLabels = Pick<Analysis, 'category' | 'subcategory' | 'sentiment'>;

export interface ImportedRow {
  number: number;
  /** The same for rows that say the same, in whichever file and format. */
  fingerprint: string;
  /** Its key is that of its address, if it is an article with one. */
  document: PreparedDocument;
  fetchedAt?: number;
  externalId?: string;
  extra?: Record<string, unknown>;
  /** For a row that Caifeng exported: the id and labels that it had. */
  exported?: { id: number; labels: ImportedLabels };
}

export interface ImportedPage extends Page {
  number: number;
  fingerprint: string;
}

/** The next part of a file: all that is numbered above `after`, up to `through`. */
export interface ImportBatch {
  kind: ImportKind;
  after: number;
  through: number;
  bytesRead: number;
  rows?: ImportedRow[];
  pages?: ImportedPage[];
  /** Of those that need no storing. */
  outcomes: Outcome[];
}

/** The address of a saved page that does not say where it came from. */
export const NO_ADDRESS = 'file:///';
