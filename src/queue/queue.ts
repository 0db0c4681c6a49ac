import type { QueueName, Task } from '../domain/task.ts';

/** Leased tasks. Each leaves the queue through the store, in the transaction that keeps its result or its failure. */
export interface Batch {
  tasks: Task[];
  /** Call once every task's outcome is committed. */
  settle(): void;
}

/** Hands out the tasks that the store holds. */
export interface Queue {
  /** Waits for work and leases up to `limit` tasks. The batch is empty if the signal aborts first. */
  take(name: QueueName, limit: number, signal: AbortSignal): Promise<Batch>;
  close(): Promise<void>;
}
