import type { Generated } from 'kysely';
import type { Ddl } from './ddl.ts';

export interface ReportTables {
  report_schedules: {
    id: Generated<number>;
    monitor_id: number | null;
    settings: string;
    /** Rises with each edit and each report, so that of two processes that write the same report, one sends it. */
    turn: Generated<number>;
    next_from: string;
    held_until: number | null;
    last: string | null;
  };
}

export const reportSchema: Ddl = ({ id }) => [
  `create table report_schedules (
    id ${id}, monitor_id bigint references monitors on delete cascade, settings text not null,
    turn bigint not null default 0, next_from text not null, held_until bigint, last text)`,
];
