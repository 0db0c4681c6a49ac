import type { QueueName, Task } from '../domain/task.ts';

/** Leased tasks. Each leaves the queue through the store, in the transaction that keeps its result or its failure. */
export interface Batch {
  tasks: Task[];
  /** Call once every task's outcome is committed. */
  settle(): void;
}

/** What a worker has room for: this many `batches` at once, each of up to `limit` tasks. */
export interface Demand {
  limit: number;
  batches: number;
}

/** Hands out the tasks that the store holds. */
export interface Queue {
  /** Waits for work and leases one batch. It is empty if the signal aborts first. */
  take(name: QueueName, demand: Demand, signal: AbortSignal): Promise<Batch>;
  close(): Promise<void>;
}
