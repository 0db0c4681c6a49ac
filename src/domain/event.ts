import type { Priority, QueueName } from './task.ts';

/** News of a committed change. An event only saves waiting: one that is lost costs time, never data. */
export type StoreEvent =
  | { type: 'tasks'; queue: QueueName; priority: Priority; ids: number[]; dueAt?: number }
  | { type: 'frontier' }
  | { type: 'jobs'; ids: number[] }
  | { type: 'alerts'; ids: number[] }
  | { type: 'channels'; ids: number[] }
  | { type: 'monitors'; ids: number[] }
  | { type: 'reports'; ids: number[] }
  | { type: 'documents'; ids: number[] }
  | { type: 'sources'; ids: number[] };
