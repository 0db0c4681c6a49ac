import type { Job } from '../../domain/job.ts';
import { messageOf, Problem } from '../../domain/problem.ts';
import type { Context } from '../context.ts';
import type { JobRunner } from '../jobs/runner.ts';
import { isLastTry, type Stage } from '../stage.ts';

/** By the kind of job. Each is loaded when first needed. */
const RUNNERS: Record<string, () => Promise<JobRunner>> = {
  'fill-monitor': async () => (await import('../jobs/fill-monitor.ts')).fillMonitor,
  import: async () => (await import('../jobs/import.ts')).importUpload,
  erase: async () => (await import('../jobs/erase.ts')).erase,
  learn: async () => (await import('../jobs/labels.ts')).learn,
  relabel: async () => (await import('../jobs/labels.ts')).relabel,
  reprocess: async () => (await import('../jobs/reprocess.ts')).reprocess,
  'train-filter': async () => (await import('../jobs/train-filter.ts')).trainFilter,
};

/** Advances long jobs, a slice at a time. */
export function jobStage(context: Context): Stage {
  const { store } = context;
  return {
    queue: 'job',
    batch: 1,
    // An import keeps its place until its file has been read.
    concurrency: 4,
    async handle(tasks) {
      for (const task of tasks) {
        const job = await store.jobs.get(task.ref);
        try {
          const runner = await RUNNERS[job.kind]?.();
          if (!runner) throw new Error(`No runner knows jobs of the kind ${job.kind}`);
          await runner(context, job as Job<never, never>, task);
        } catch (error) {
          const final = error instanceof Problem && error.data.kind !== 'unavailable';
          if (!final && !isLastTry(task)) throw error;
          await store.jobs.fail(job.id, messageOf(error));
        }
      }
    },
  };
}
