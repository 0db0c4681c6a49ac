import type { Selectable } from 'kysely';
import type { Job, JobStatus, JobStep } from '../../domain/job.ts';
import { type Message, notFound } from '../../domain/problem.ts';
import { fromJson, toJson, withoutNulls } from '../engine/rows.ts';
import { read, type Session, write } from '../engine/session.ts';
import type { Tables } from '../schema/tables.ts';
import { commitSlice, startJob } from './progress.ts';

function toJob({ created_at, finished_at, input, state, error, ...row }: Selectable<Tables['jobs']>): Job {
  const plain = withoutNulls({
    ...row,
    createdAt: created_at,
    finishedAt: finished_at,
    error: fromJson<Message>(error),
  });
  return { ...plain, input: JSON.parse(input), state: fromJson(state) };
}

async function end({ db, emit }: Session, id: number, status: JobStatus, error?: Message): Promise<void> {
  await db.deleteFrom('tasks').where('queue', '=', 'job').where('ref', '=', id).execute();
  const ending = { status, error: toJson(error), finished_at: Date.now() };
  await db.updateTable('jobs').set(ending).where('id', '=', id).where('status', '=', 'running').execute();
  emit({ type: 'jobs', ids: [id] });
}

export const jobs = {
  start: write(startJob),

  get: read(async ({ db }, id: number): Promise<Job> => {
    const row = await db.selectFrom('jobs').selectAll().where('id', '=', id).executeTakeFirst();
    if (!row) throw notFound({ en: 'job', zh: '任务' });
    return toJob(row);
  }),

  /** The latest, newest first. */
  list: read(async ({ db }, limit: number): Promise<Job[]> => {
    return (await db.selectFrom('jobs').selectAll().orderBy('id', 'desc').limit(limit).execute()).map(toJob);
  }),

  /** For a slice that has nothing else to write in the same transaction. */
  advance: write((session, step: JobStep): Promise<void> => commitSlice(session, step.task, async () => step)),

  fail: write((session, id: number, error: Message): Promise<void> => end(session, id, 'failed', error)),
  cancel: write((session, id: number): Promise<void> => end(session, id, 'cancelled')),
};
