import type { Generated } from 'kysely';
import type { UrlRole } from '../../domain/frontier.ts';
import type { DropReason, SourceKind, Tally } from '../../domain/source.ts';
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
    sections: string | null;
    first_collected_at: number | null;
    last_collected_at: number | null;
    last_stored_at: number | null;
    habit_ms: number | null;
  };
  /** The times when a source was not watched. The first, from 0, is all that came before it was added. */
  source_gaps: { source_id: number; since: number; until: number; caught_up_at: number | null };
  /** How often a source's addresses of one pattern gave something, and how often nothing. */
  url_shapes: { source_id: number; shape: string; useful: number; useless: number };
  /** A row holds what one transaction did for one source. */
  crawl_log: { id: Generated<number>; source_id: number; at: number; fetched: number; stored: number; entries: string };
  run_drops: { run_id: number; reason: DropReason; url: string; error: string | null };
  runs: {
    id: Generated<number>;
    source_id: number;
    started_at: number;
    finished_at: number | null;
    /** When it may be forgotten, unless it is still its source's latest. */
    expires_at: number | null;
    /** How many more pages it may queue. */
    budget: number;
    deadline: number | null;
    max_links: number | null;
    /** How many addresses it has queued at each depth, if `max_links` bounds that. */
    levels: string | null;
    leftovers: string | null;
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
    role: Generated<UrlRole>;
    parent_id: number | null;
    shape: string | null;
    /** When to fetch it again unasked, and how often in a row that has brought nothing. */
    revisit_at: number | null;
    revisits: Generated<number>;
    /** Its feed's own text, until that or its page is stored. */
    entry: string | null;
    signature: string | null;
    context: string | null;
    via: string | null;
    cursor: string | null;
    etag: string | null;
    last_modified: string | null;
    digest: string | null;
    error: string | null;
  };
  /** Links that a long page gave, which wait to enter the frontier. */
  link_parcels: { id: Generated<number>; source_id: number; url_id: number; links: string };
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
    documents bigint not null default 0, run_id bigint, via text, sections text, first_collected_at bigint,
    last_collected_at bigint, last_stored_at bigint, habit_ms bigint)`,
  `create table source_gaps (
    source_id bigint not null references sources on delete cascade, since bigint not null, until bigint not null,
    caught_up_at bigint, primary key (source_id, since))`,
  `create table url_shapes (
    source_id bigint not null references sources on delete cascade, shape text not null, useful integer not null,
    useless integer not null, primary key (source_id, shape))`,
  `create table crawl_log (
    id ${id}, source_id bigint not null, at bigint not null, fetched integer not null, stored integer not null,
    entries text not null)`,
  'create index crawl_log_at on crawl_log (at)',
  'create index sources_due on sources (next_run_at) where paused = 0',
  `create table runs (
    id ${id}, source_id bigint not null references sources on delete cascade, started_at bigint not null,
    finished_at bigint, budget integer not null, failed_rules text, warnings text, error text, deadline bigint,
    max_links integer, levels text, leftovers text, expires_at bigint)`,
  'create index runs_expiry on runs (expires_at)',
  'create index runs_source on runs (source_id, id)',
  'create unique index runs_open on runs (source_id) where finished_at is null',
  `create table run_tallies (
    run_id bigint not null references runs on delete cascade, name text not null, count integer not null,
    primary key (run_id, name))`,
  `create table run_drops (
    run_id bigint not null references runs on delete cascade, reason text not null, url text not null, error text,
    primary key (run_id, reason, url))`,
  `create table urls (
    id ${id}, key text not null unique, url text not null, host text not null,
    source_id bigint not null references sources on delete cascade, state text not null, depth integer not null,
    rank bigint not null, due_at bigint not null, attempts integer not null default 0, signature text, context text,
    seed integer not null default 0, etag text, last_modified text, digest text, error text, via text, cursor text,
    role text not null default 'item', parent_id bigint, shape text, revisit_at bigint,
    revisits integer not null default 0, entry text)`,
  "create index urls_hubs on urls (source_id, revisit_at) where role in ('feed', 'section', 'board')",
  'create index urls_revisit on urls (source_id, revisit_at) where revisit_at is not null',
  'create index urls_parent on urls (parent_id) where parent_id is not null',
  'create index urls_entry on urls (source_id, state) where entry is not null',
  "create index urls_queued on urls (host, rank, id) where state = 'queued'",
  'create index urls_seeds on urls (source_id, id) where seed = 1',
  'create index urls_source on urls (source_id, state, rank, id)',
  `create table link_parcels (
    id ${id}, source_id bigint not null references sources on delete cascade, url_id bigint not null, links text not null)`,
  'create index link_parcels_source on link_parcels (source_id)',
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
