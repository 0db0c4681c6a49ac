import type { Generated } from 'kysely';
import type { SourceKind, Tally } from '../../domain/source.ts';
import type { Ddl } from './ddl.ts';

/** `held` waits to be chosen by a run, `queued` for its host's turn, and `fetched` to be read. */
export type UrlState = 'held' | 'queued' | 'fetched' | 'done' | 'dropped';

export interface CrawlTables {
  sources: {
    id: Generated<number>;
    key: string;
    url: string;
    kind: Generated<SourceKind>;
    name: string | null;
    group_name: string | null;
    tier: number | null;
    options: string;
    via: string | null;
    paused: Generated<number>;
    created_at: number;
    next_run_at: number;
    interval_ms: number | null;
    failures: Generated<number>;
    documents: Generated<number>;
    /** The latest run, finished or not. */
    run_id: number | null;
  };
  runs: {
    id: Generated<number>;
    source_id: number;
    started_at: number;
    finished_at: number | null;
    /** How many more pages it may queue. */
    budget: number;
    failed_rules: string | null;
    warnings: string | null;
    error: string | null;
  };
  run_tallies: { run_id: number; name: Tally; count: number };
  /** The frontier: every address that was ever found. */
  urls: {
    id: Generated<number>;
    key: string;
    url: string;
    host: string;
    source_id: number;
    seed: Generated<number>;
    state: UrlState;
    depth: number;
    rank: number;
    due_at: number;
    attempts: Generated<number>;
    signature: string | null;
    context: string | null;
    via: string | null;
    cursor: string | null;
    etag: string | null;
    last_modified: string | null;
    digest: string | null;
    error: string | null;
  };
  hosts: {
    name: string;
    /** No address of the host is due earlier. Null if none is queued. */
    due_at: number | null;
    next_at: Generated<number>;
    paused_until: Generated<number>;
    failures: Generated<number>;
    worker: string | null;
    token: string | null;
  };
  robots: { origin: string; text: string; fetched_at: number };
  /** The archive. A row never changes, since SQLite would write its body again. */
  pages: {
    id: Generated<number>;
    url_id: number | null;
    url: string;
    fetched_at: number;
    content_type: string | null;
    encoding: string | null;
    body: Uint8Array;
  };
}

export const crawlSchema: Ddl = ({ id, bytes }) => [
  `create table sources (
    id ${id}, key text not null unique, url text not null, kind text not null default 'unknown', name text,
    group_name text, tier integer, options text not null, paused integer not null default 0,
    created_at bigint not null, next_run_at bigint not null, interval_ms bigint, failures integer not null default 0,
    documents bigint not null default 0, run_id bigint, via text)`,
  'create index sources_due on sources (next_run_at) where paused = 0',
  `create table runs (
    id ${id}, source_id bigint not null references sources on delete cascade, started_at bigint not null,
    finished_at bigint, budget integer not null, failed_rules text, warnings text, error text)`,
  'create index runs_source on runs (source_id, id)',
  'create unique index runs_open on runs (source_id) where finished_at is null',
  `create table run_tallies (
    run_id bigint not null references runs on delete cascade, name text not null, count integer not null,
    primary key (run_id, name))`,
  `create table urls (
    id ${id}, key text not null unique, url text not null, host text not null,
    source_id bigint not null references sources on delete cascade, state text not null, depth integer not null,
    rank bigint not null, due_at bigint not null, attempts integer not null default 0, signature text, context text,
    seed integer not null default 0, etag text, last_modified text, digest text, error text, via text, cursor text)`,
  "create index urls_queued on urls (host, rank, id) where state = 'queued'",
  'create index urls_seeds on urls (source_id, id) where seed = 1',
  'create index urls_source on urls (source_id, state, rank, id)',
  `create table hosts (
    name text primary key, due_at bigint, next_at bigint not null default 0, paused_until bigint not null default 0,
    failures integer not null default 0, worker text, token text)`,
  'create index hosts_due on hosts (next_at) where due_at is not null',
  'create table robots (origin text primary key, text text not null, fetched_at bigint not null)',
  `create table pages (
    id ${id}, url_id bigint, url text not null, fetched_at bigint not null, content_type text, encoding text,
    body ${bytes} not null)`,
  'create index pages_url on pages (url_id)',
];
