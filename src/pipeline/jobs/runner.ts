import type { Job } from '../../domain/job.ts';
import type { Task } from '../../domain/task.ts';
import type { Context } from '../context.ts';

/** Does a job's next slice, well under a second's work, and commits it through `commitSlice` or `jobs.advance`. */
export type JobRunner<Input = never, State = never> = (
  context: Context,
  job: Job<Input, State>,
  task: Task,
) => Promise<void>;
