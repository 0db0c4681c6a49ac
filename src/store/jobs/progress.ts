import type { JobStep } from '../../domain/job.ts';
import { PRIORITY } from '../../domain/task.ts';
import { toJson } from '../engine/rows.ts';
import type { Session } from '../engine/session.ts';
import { complete, enqueue } from '../tasks/enqueue.ts';

/** Returns the new job's id. `kind` names its runner in `src/pipeline/jobs`. */
export async function startJob(session: Session, kind: string, input: unknown): Promise<number> {
  const row = { kind, input: JSON.stringify(input), status: 'running', created_at: Date.now() } as const;
  const { id } = await session.db.insertInto('jobs').values(row).returning('id').executeTakeFirstOrThrow();
  await enqueue(session, 'job', [id], PRIORITY.bulk);
  session.emit({ type: 'jobs', ids: [id] });
  return id;
}

/**
 * Commits one slice of a job: `work` writes its results and says how far the job has come. It is not called if the
 * lease was lost or the job cancelled, so each slice counts exactly once.
 */
export async function commitSlice(
  session: Session,
  task: JobStep['task'],
  work: () => Promise<Omit<JobStep, 'task'>>,
): Promise<void> {
  if (!(await complete(session, [{ task }])).length) return;
  const { state, done, total, finished, waitMs = 0 } = await work();
  await session.db
    .updateTable('jobs')
    .set({ state: toJson(state), done, total, ...(finished && { status: 'done', finished_at: Date.now() }) })
    .where('id', '=', task.ref)
    .execute();
  if (!finished) await enqueue(session, 'job', [task.ref], PRIORITY.bulk, Date.now() + waitMs);
  session.emit({ type: 'jobs', ids: [task.ref] });
}
