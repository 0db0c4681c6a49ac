import type { Generated } from 'kysely';
import type { Erasure } from '../../domain/retention.ts';
import type { Ddl } from './ddl.ts';

export interface RetentionTables {
  /** A document's lead image: wanted while `due_at` is set, and then with a body or an error. */
  images: {
    id: number;
    url: string;
    due_at: number | null;
    attempts: Generated<number>;
    fetched_at: number | null;
    error: string | null;
    type: string | null;
    body: Uint8Array | null;
  };
  erasures: { id: Generated<number>; kind: Erasure['kind']; name: string; erased_at: number };
  /** What an erasure is known by: a site's host name, or an article's keys and address. */
  erased: { mark: string; erasure_id: number };
}

export const retentionSchema: Ddl = ({ id, sharedId, bytes }) => [
  `create table images (
    id ${sharedId} references documents on delete cascade, url text not null, due_at bigint,
    attempts integer not null default 0, fetched_at bigint, error text, type text, body ${bytes})`,
  'create index images_due on images (due_at) where due_at is not null',
  'create index images_fetched on images (fetched_at)',
  'create index pages_fetched on pages (fetched_at)',
  'create index documents_fetched on documents (fetched_at)',
  `create table erasures (id ${id}, kind text not null, name text not null, erased_at bigint not null)`,
  `create table erased (
    mark text not null, erasure_id bigint not null references erasures on delete cascade,
    primary key (mark, erasure_id))`,
];
