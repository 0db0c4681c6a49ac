import type { Generated } from 'kysely';
import type { Priority, QueueName } from '../../domain/task.ts';
import type { Ddl } from './ddl.ts';

export interface QueueTables {
  /** Live processes. Every lease names one, and ends when it stops beating. */
  workers: {
    id: string;
    machine: string;
    pid: number;
    roles: string;
    started_at: number;
    seen_at: number;
    /** How much it has done, by role. */
    done: string;
  };
  /** Duties that one process has at a time. */
  duties: { name: string; worker: string };
  tasks: {
    id: Generated<number>;
    queue: QueueName;
    ref: number;
    priority: Priority;
    due_at: number;
    attempts: Generated<number>;
    dead: Generated<number>;
    worker: string | null;
    token: string | null;
    error: string | null;
  };
}

export const queueSchema: Ddl = ({ id }) => [
  `create table workers (
    id text primary key, machine text not null, pid integer not null, roles text not null,
    started_at bigint not null, seen_at bigint not null, done text not null)`,
  'create table duties (name text primary key, worker text not null)',
  `create table tasks (
    id ${id}, queue text not null, ref bigint not null, priority integer not null, due_at bigint not null,
    attempts integer not null default 0, dead integer not null default 0, worker text, token text, error text,
    unique (queue, ref))`,
  'create index tasks_waiting on tasks (queue, priority, id) where worker is null and dead = 0',
  'create index tasks_leased on tasks (worker) where worker is not null',
];
