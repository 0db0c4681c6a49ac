import type { Generated } from 'kysely';
import type { Ddl } from './ddl.ts';

export interface ChannelTables {
  channels: {
    id: Generated<number>;
    /** With its secrets. */
    settings: string;
    /** Tries that have failed in a row. */
    failures: Generated<number>;
    failing_since: number | null;
    error: string | null;
    /** Nothing is sent earlier, because of a failure or a rate limit. */
    not_before: Generated<number>;
    sent_at: number | null;
  };
  /** When the latest messages went to a destination, which several channels may share. */
  channel_turns: { destination: string; times: string };
  /** Each has an alert or a notice. */
  deliveries: {
    id: Generated<number>;
    channel_id: number;
    alert_id: number | null;
    notice: string | null;
    queued_at: number;
    due_at: number;
    attempts: Generated<number>;
    bare: Generated<number>;
    sent_at: number | null;
    error: string | null;
  };
  /** Kept until they are sent. */
  attachments: { id: Generated<number>; delivery_id: number; name: string; type: string; bytes: Uint8Array };
}

export const channelSchema: Ddl = ({ id, bytes }) => [
  `create table channels (
    id ${id}, settings text not null, failures integer not null default 0, failing_since bigint, error text,
    not_before bigint not null default 0, sent_at bigint)`,
  'create table channel_turns (destination text primary key, times text not null)',
  `create table deliveries (
    id ${id}, channel_id bigint not null references channels on delete cascade,
    alert_id bigint references alerts on delete cascade, notice text, queued_at bigint not null, due_at bigint not null,
    attempts integer not null default 0, bare integer not null default 0, sent_at bigint, error text)`,
  'create index deliveries_channel on deliveries (channel_id, id)',
  'create index deliveries_alert on deliveries (alert_id)',
  'create index deliveries_waiting on deliveries (channel_id, due_at) where sent_at is null',
  `create table attachments (
    id ${id}, delivery_id bigint not null references deliveries on delete cascade, name text not null,
    type text not null, bytes ${bytes} not null)`,
  'create index attachments_delivery on attachments (delivery_id)',
];
