import type { Ddl } from './ddl.ts';

/** `search_index` differs by dialect, so only the SQL in store/search names it. */
export interface SearchTables {
  tags: { document_id: number; tag: string };
}

const INDEX = {
  // The text arrives as tokens, so FTS5 need only split it at spaces, and it keeps no copy.
  sqlite: [
    `create virtual table search_index using fts5 (title, text, tokenize = 'ascii', content = '', contentless_delete = 1)`,
    // FTS5 would rewrite a segment each time that a tenth of it is deleted, which makes retention ten times slower.
    `insert into search_index (search_index, rank) values ('deletemerge', 50)`,
  ],
  // The keys find a superset, and LIKE over the tokens makes it exact.
  postgres: [
    `create table search_index (
      id bigint primary key references documents on delete cascade,
      title text collate "C" not null, text text collate "C" not null, keys integer[] not null)`,
    // The planner does not know that reading a row's keys is slow, and would scan for every term. This tells it.
    `create function search_keys(keys integer[]) returns integer[] language plpgsql immutable parallel safe cost 2000
      as 'begin return keys; end'`,
    'create index search_index_keys on search_index using gin (search_keys(keys))',
  ],
};

export const searchSchema: Ddl = ({ dialect }) => [
  ...INDEX[dialect],
  `create table tags (
    document_id bigint not null references documents on delete cascade, tag text not null,
    primary key (document_id, tag))`,
  'create index documents_reprint on documents (reprint_of) where reprint_of is not null',
];
