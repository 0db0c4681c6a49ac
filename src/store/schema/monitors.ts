import type { Generated } from 'kysely';
import type { AlertKind, Severity } from '../../domain/alert.ts';
import type { Sentiment } from '../../domain/document.ts';
import type { Ddl } from './ddl.ts';

/** Places in `VISIBILITIES`. */
export const VISIBILITY = { shown: 0, filtered: 1, excluded: 2 } as const;

export interface MonitorTables {
  monitors: {
    id: Generated<number>;
    /** The name, whatever its case and width. */
    key: string;
    name: string;
    settings: string;
    revision: number;
    fill_job: number | null;
    feed_digest: string | null;
    filter_report: string | null;
    created_at: number;
  };
  /** The relevance filters that passed. */
  monitor_filters: { monitor_id: number; model: Uint8Array };
  /** Sources for monitors' keywords: `wanted` for the present ones, and `started` unless a user had it already. */
  monitor_sources: { monitor_id: number; source_id: number; wanted: number; started: number };
  matches: {
    monitor_id: number;
    party: number;
    document_id: number;
    /** These four are the document's, so that a dashboard's figures read no document. */
    time: number;
    day: number | null;
    dated: number;
    site: string | null;
    revision: number;
    prominent: number;
    /** `found_tone`, unless an analyst has overruled it. */
    tone: Sentiment;
    found_tone: Sentiment;
    evidence_at: number | null;
    score: number | null;
    visibility: (typeof VISIBILITY)[keyof typeof VISIBILITY];
    /** Whether the alert rules have yet to see it. */
    unseen: number;
    /** When they took it for news. Null for what came from history, or was old on arrival. */
    noticed_at: number | null;
  };
  annotations: {
    monitor_id: number;
    document_id: number;
    relevant: number | null;
    pinned: Generated<number>;
    excluded: Generated<number>;
    tone: Sentiment | null;
    note: string | null;
    author: string;
    written_at: number;
  };
  alerts: {
    id: Generated<number>;
    monitor_id: number;
    kind: AlertKind;
    severity: Severity;
    level: number;
    story: number | null;
    document_id: number | null;
    content: string;
    raised_at: number;
    acknowledged_at: number | null;
    acknowledged_by: string | null;
    assignee: number | null;
  };
  alert_notes: { id: Generated<number>; alert_id: number; author: string; written_at: number; text: string };
  /** What has been said already. It outlives its alerts. */
  alert_keys: {
    monitor_id: number;
    kind: AlertKind;
    /** A story, or a source; 0 for what concerns the whole monitor. */
    subject: number;
    level: number;
    /** How many independent reports there were, and the best tier among the outlets, when it was last said. */
    reports: number;
    tier: number;
    raised_at: number;
  };
}

const MONITOR = 'monitor_id bigint not null references monitors on delete cascade';
const DOCUMENT = 'document_id bigint not null references documents on delete cascade';

export const monitorSchema: Ddl = ({ id, sharedId, bytes, dialect }) => [
  `create table monitors (
    id ${id}, key text not null unique, name text not null, settings text not null,
    revision integer not null, fill_job bigint, feed_digest text unique, filter_report text,
    created_at bigint not null)`,
  `create table monitor_filters (
    monitor_id ${sharedId} references monitors on delete cascade, model ${bytes} not null)`,
  `create table monitor_sources (
    ${MONITOR}, source_id bigint not null references sources on delete cascade, wanted integer not null,
    started integer not null, primary key (monitor_id, source_id))`,
  // A removed monitor's matches may be millions, so a job sweeps them, and no foreign key.
  `create table matches (
    monitor_id bigint not null, party integer not null, ${DOCUMENT}, time bigint not null, day bigint,
    dated integer not null, site text, revision integer not null,
    prominent integer not null, tone text not null, found_tone text not null, score real, visibility integer not null,
    evidence_at integer, unseen integer not null, noticed_at bigint,
    primary key (monitor_id, party, document_id))${dialect === 'sqlite' ? ' without rowid' : ''}`,
  'create index matches_document on matches (document_id)',
  'create index matches_noticed on matches (noticed_at) where noticed_at is not null',
  `create table annotations (
    ${MONITOR}, ${DOCUMENT}, relevant integer, pinned integer not null default 0, excluded integer not null default 0,
    tone text, note text, author text not null, written_at bigint not null, primary key (monitor_id, document_id))`,
  'create index annotations_document on annotations (document_id)',
  `create table alerts (
    id ${id}, ${MONITOR}, kind text not null, severity text not null, level integer not null, story bigint,
    document_id bigint references documents on delete cascade, content text not null, raised_at bigint not null,
    acknowledged_at bigint, acknowledged_by text, assignee bigint references users on delete set null)`,
  'create index alerts_monitor on alerts (monitor_id, id)',
  'create index alerts_story on alerts (story)',
  'create index alerts_document on alerts (document_id)',
  `create table alert_notes (
    id ${id}, alert_id bigint not null references alerts on delete cascade, author text not null,
    written_at bigint not null, text text not null)`,
  'create index alert_notes_alert on alert_notes (alert_id)',
  `create table alert_keys (
    ${MONITOR}, kind text not null, subject bigint not null, level integer not null, reports integer not null,
    tier integer not null, raised_at bigint not null, primary key (subject, monitor_id, kind))`,
];
