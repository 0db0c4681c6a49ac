import type { Message } from './problem.ts';
import type { Task } from './task.ts';

export type JobStatus = 'running' | 'done' | 'failed' | 'cancelled';

/** Long work that is stored, and advances a slice at a time, so that it survives a restart and blocks nothing. */
export interface Job<Input = unknown, State = unknown> {
  id: number;
  kind: string;
  input: Input;
  /** Where the next slice begins, and what has been counted so far. Absent before the first. */
  state?: State;
  status: JobStatus;
  done: number;
  total?: number;
  error?: Message;
  createdAt: number;
  finishedAt?: number;
}

/** What a slice has achieved. It is committed together with the slice's results. */
export interface JobStep<State = unknown> {
  task: Task;
  state: State;
  done: number;
  total?: number;
  finished: boolean;
  /** Rest this long before the next slice. */
  waitMs?: number;
}
