import type { Generated } from 'kysely';
import type { Corrections, DocumentKind, Sentiment } from '../../domain/document.ts';
import type { Ddl } from './ddl.ts';

/** How much of `time` the document itself gave. */
export const DATED = { no: 0, day: 1, minute: 2 } as const;

export interface DocumentTables {
  /** Narrow, because filters and charts scan it and each stage updates it. */
  documents: {
    id: Generated<number>;
    key: string;
    kind: DocumentKind;
    source_id: number | null;
    page_id: number | null;
    site: string | null;
    lang: string | null;
    /** The publication, else the first fetch. */
    time: number;
    dated: (typeof DATED)[keyof typeof DATED];
    /** For a bare date, its midnight in UTC: it is that day in every zone. */
    day: number | null;
    fetched_at: number;
    analyzed_at: number | null;
    category: string | null;
    subcategory: string | null;
    sentiment: Sentiment | null;
    story: number | null;
    reprint_of: number | null;
    keywords: string | null;
    views: number | null;
    replies: number | null;
    /** Whether it came from a file. Such a document alerts no one. */
    imported: Generated<number>;
  };
  /** One for each document, with the same id. */
  contents: {
    id: number;
    /** Of the title and text as they were read. */
    digest: string;
    url: string | null;
    thread: string | null;
    published: string | null;
    author: string | null;
    source: string | null;
    image: string | null;
    section: string | null;
    title: string | null;
    text: string;
  };
  /** What users have set by hand, as JSON. */
  corrections: { document_id: number; field: keyof Corrections; value: string; corrected_at: number };
  /** What a document said before its publisher edited it. */
  revisions: { id: Generated<number>; document_id: number; replaced_at: number; title: string | null; text: string };
}

export const documentSchema: Ddl = ({ id, sharedId }) => [
  `create table documents (
    id ${id}, key text not null unique, kind text not null, source_id bigint, page_id bigint, site text, lang text,
    time bigint not null, dated integer not null, day bigint, fetched_at bigint not null, analyzed_at bigint,
    category text, subcategory text, sentiment text, story bigint, reprint_of bigint, keywords text,
    views bigint, replies bigint, imported integer not null default 0)`,
  'create index documents_time on documents (time, id)',
  'create index documents_source on documents (source_id)',
  'create index documents_page on documents (page_id)',
  `create table contents (
    id ${sharedId} references documents on delete cascade,
    digest text not null, url text, thread text, published text, author text, source text, image text, section text,
    title text, text text not null)`,
  'create index contents_thread on contents (thread, id) where thread is not null',
  `create table corrections (
    document_id bigint not null references documents on delete cascade, field text not null, value text not null,
    corrected_at bigint not null, primary key (document_id, field))`,
  `create table revisions (
    id ${id}, document_id bigint not null references documents on delete cascade, replaced_at bigint not null,
    title text, text text not null)`,
  'create index revisions_document on revisions (document_id)',
];
