import type { Message } from './problem.ts';

export const QUEUES = ['extract', 'classify', 'cluster', 'deliver', 'job'] as const;
export type QueueName = (typeof QUEUES)[number];

/** What a process can be asked to do: fetch, or work on a queue. */
export const ROLES = ['fetch', ...QUEUES] as const;
export type Role = (typeof ROLES)[number];

/** Lower goes first, so that fresh pages outrank backfill, import and reprocessing. */
export const PRIORITY = { fresh: 0, bulk: 1 } as const;
export type Priority = (typeof PRIORITY)[keyof typeof PRIORITY];

/** A leased place in a queue. Results count only while its token still matches. */
export interface Task {
  id: number;
  token: string;
  /** The id of the row to work on: a page, a document, a channel or a job. */
  ref: number;
  priority: Priority;
  /** How many earlier tries failed. */
  attempts: number;
}

/** A task that failed too often, and waits for a person. */
export interface DeadLetter {
  id: number;
  queue: QueueName;
  ref: number;
  attempts: number;
  error: Message;
  failedAt: number;
}

export interface QueueDepth {
  queue: QueueName;
  waiting: number;
  running: number;
  dead: number;
}

/** A live process. */
export interface WorkerInfo {
  id: string;
  machine: string;
  pid: number;
  roles: Role[];
  startedAt: number;
  seenAt: number;
  /** How many pages or tasks it has finished. */
  done: Partial<Record<Role, number>>;
}
