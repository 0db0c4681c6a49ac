import type { Generated } from 'kysely';
import type { Fate, ImportKind } from '../../domain/import.ts';
import type { Ddl } from './ddl.ts';

export interface ImportTables {
  imports: Record<Fate | 'pages', Generated<number>> & {
    id: Generated<number>;
    name: string;
    kind: ImportKind | null;
    /** Null for the command line, which reads its own file, and while an upload arrives. */
    job_id: number | null;
    /** The number of the last row that was committed. */
    position: Generated<number>;
    created_at: number;
  };
  /** An upload, until it has been read. It is here because the processes of a cluster share no disk. */
  import_parts: { import_id: number; part: number; bytes: Uint8Array };
  import_notes: { import_id: number; number: number; fate: Fate; cause: string | null; merged_into: number | null };
  /** What a row held besides its document. `labels` wait here for the document's first analysis. */
  imported_rows: {
    document_id: number;
    fingerprint: string;
    external_id: string | null;
    extra: string | null;
    labels: string | null;
  };
  /** `import_id` is cleared once the page has been read and counted. `saved` tells a saved page from a WARC's. */
  imported_pages: { page_id: number; fingerprint: string; saved: number; import_id: number | null; number: number };
}

export const importSchema: Ddl = ({ id, sharedId, bytes }) => [
  `create table imports (
    id ${id}, name text not null, kind text, job_id bigint, position bigint not null default 0,
    stored bigint not null default 0, merged bigint not null default 0, rejected bigint not null default 0,
    skipped bigint not null default 0, pages bigint not null default 0, created_at bigint not null)`,
  `create table import_parts (
    import_id bigint not null references imports on delete cascade, part integer not null, bytes ${bytes} not null,
    primary key (import_id, part))`,
  `create table import_notes (
    import_id bigint not null references imports on delete cascade, number bigint not null, fate text not null,
    cause text, merged_into bigint, primary key (import_id, number))`,
  `create table imported_rows (
    document_id ${sharedId} references documents on delete cascade, fingerprint text not null unique,
    external_id text, extra text, labels text)`,
  'create index imported_rows_extra on imported_rows (document_id) where extra is not null',
  `create table imported_pages (
    page_id ${sharedId} references pages on delete cascade, fingerprint text not null unique, saved integer not null,
    import_id bigint references imports on delete set null, number bigint not null)`,
  'create index imported_pages_unread on imported_pages (import_id) where import_id is not null',
];
