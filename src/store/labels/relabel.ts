import type { Job } from '../../domain/job.ts';
import { PRIORITY, type Task } from '../../domain/task.ts';
import { announceChanges } from '../documents/announce.ts';
import type { Session } from '../engine/session.ts';
import { commitSlice } from '../jobs/progress.ts';

/** The queues are fed this many documents at a time, so that progress is true and cancelling is quick. */
const SLICE = 500;
const POLL_MS = 100;

export interface RelabelInput {
  /** Only the documents of this category or subcategory. By default all. */
  code?: string;
}

export interface RelabelState {
  /** The last document that was queued. */
  after: number;
  /** Later ones are labelled by the new model anyway. */
  last: number;
}

/** Sends stored documents through the classify stage again. */
export function relabelSlice(session: Session, job: Job<RelabelInput, RelabelState>, task: Task): Promise<void> {
  const { db } = session;
  const { code } = job.input;
  const all = db.selectFrom('documents');
  const chosen = code ? all.where((eb) => eb('category', '=', code).or('subcategory', '=', code)) : all;
  return commitSlice(session, task, async () => {
    if (!job.state) {
      const { total, last } = await chosen
        .select(({ fn }) => [fn.countAll<number>().as('total'), fn.max('id').as('last')])
        .executeTakeFirstOrThrow();
      return { state: { after: 0, last: last ?? 0 }, done: 0, total, finished: false };
    }
    const { after, last } = job.state;
    const { waiting } = await db
      .selectFrom('tasks')
      .select(({ fn }) => fn.countAll<number>().as('waiting'))
      .where('queue', 'in', ['classify', 'cluster'])
      .where((eb) => eb.and({ priority: PRIORITY.bulk, dead: 0 }))
      .where('ref', '<=', after)
      .executeTakeFirstOrThrow();
    const next = chosen.select('id').where('id', '>', after).where('id', '<=', last).orderBy('id').limit(SLICE);
    const ids = waiting > SLICE ? [] : (await next.execute()).map(({ id }) => id);
    await announceChanges(session, ids, PRIORITY.bulk);
    const state = { after: ids.at(-1) ?? after, last };
    return { state, done: job.done + ids.length, finished: !waiting && !ids.length, waitMs: POLL_MS };
  });
}
