import type { Generated } from 'kysely';
import type { JobStatus } from '../../domain/job.ts';
import type { Ddl } from './ddl.ts';

export interface JobTables {
  jobs: {
    id: Generated<number>;
    kind: string;
    input: string;
    state: string | null;
    status: JobStatus;
    done: Generated<number>;
    total: number | null;
    error: string | null;
    created_at: number;
    finished_at: number | null;
  };
}

export const jobSchema: Ddl = ({ id }) => [
  `create table jobs (
    id ${id}, kind text not null, input text not null, state text, status text not null,
    done bigint not null default 0, total bigint, error text, created_at bigint not null, finished_at bigint)`,
];
