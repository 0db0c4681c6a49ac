import { sleep } from '../domain/async.ts';
import type { Job } from '../domain/job.ts';
import { type Message, Problem } from '../domain/problem.ts';
import type { Settings } from '../domain/settings.ts';
import type { Store } from '../store/index.ts';
import { showProgress } from './terminal.ts';
import { untilInterrupted, withPipeline } from './with-pipeline.ts';

const POLL_MS = 100;

/** Works on a job, and on all that it queues, until both are done. It fetches and delivers nothing. */
export function runJob(store: Store, settings: Settings, id: number, label: Message): Promise<Job> {
  const interrupted = untilInterrupted();
  const roles = ['extract', 'classify', 'cluster', 'job'] as const;
  return withPipeline({ store, settings, roles, scheduled: false }, async (pipeline) => {
    let job: Job;
    do {
      await sleep(POLL_MS, interrupted);
      job = await store.jobs.get(id);
      showProgress(job.done, job.total ?? 0, label);
    } while (job.status === 'running' && !interrupted.aborted);
    if (job.error) throw new Problem('unavailable', job.error);
    await pipeline.drained(interrupted);
    if (!interrupted.aborted) return job;
    throw new Problem('unavailable', {
      en: 'Stopped. The rest is done when Caifeng next runs on this store.',
      zh: '已停止。采风下次运行时会完成剩余部分。',
    });
  });
}
