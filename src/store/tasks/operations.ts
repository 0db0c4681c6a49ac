import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { Message } from '../../domain/problem.ts';
import {
  type DeadLetter,
  PRIORITY,
  type Priority,
  QUEUES,
  type QueueDepth,
  type QueueName,
  type Task,
} from '../../domain/task.ts';
import { locked } from '../engine/rows.ts';
import { read, type Session, write } from '../engine/session.ts';
import { enqueue } from './enqueue.ts';

/** Spelt as in the partial index, which a parameter would not match. */
const WAITING = sql<boolean>`worker is null and dead = 0`;

/** The stages whose depth holds fetching back. */
const STAGES: QueueName[] = ['extract', 'classify', 'cluster'];

/** How many freshly fetched pages and documents wait or are being worked on, for each live process. */
export async function backlog({ db }: Session): Promise<number> {
  // Joining the queue's name to nothing keeps the planner to the small index of leases.
  const { rows } = await sql<{ waiting: number; workers: number }>`select
    (select count(*) from tasks where queue in (${sql.join(STAGES)}) and priority = ${PRIORITY.fresh}
      and ${WAITING} and due_at <= ${Date.now()})
    + (select count(*) from tasks where worker is not null and priority = ${PRIORITY.fresh}
      and queue || '' in (${sql.join(STAGES)})) as waiting,
    (select count(*) from workers) as workers`.execute(db);
  return (rows[0]?.waiting ?? 0) / (rows[0]?.workers || 1);
}

export const tasks = {
  /** Leases the first tasks that are due, or those among `ids` if a broker has named them. */
  claim: write(async (session, worker: string, queue: QueueName, limit: number, ids?: number[]): Promise<Task[]> => {
    const { db } = session;
    let due = db
      .selectFrom('tasks')
      .select('id')
      .where('queue', '=', queue)
      .where(WAITING)
      .where('due_at', '<=', Date.now());
    if (ids) due = due.where('id', 'in', ids);
    const chosen = await locked(session, due.orderBy('priority').orderBy('id').limit(limit), 'skip').execute();
    if (!chosen.length) return [];
    const token = randomUUID();
    const rows = await db
      .updateTable('tasks')
      .set({ worker, token })
      .where(
        'id',
        'in',
        chosen.map((row) => row.id),
      )
      .returning(['id', 'ref', 'priority', 'attempts'])
      .execute();
    return rows.map((row) => ({ ...row, token })).sort((a, b) => a.id - b.id);
  }),

  /** Gives a task back, to be tried again at `retryAt`; without one it becomes a dead letter. */
  fail: write(async ({ db, emit }, task: Task, error: Message, retryAt?: number): Promise<void> => {
    const row = await db
      .updateTable('tasks')
      .set({
        attempts: task.attempts + 1,
        dead: retryAt === undefined ? 1 : 0,
        due_at: retryAt ?? Date.now(),
        error: JSON.stringify(error),
        worker: null,
        token: null,
      })
      .where('id', '=', task.id)
      .where('token', '=', task.token)
      .returning(['queue', 'priority'])
      .executeTakeFirst();
    if (row && retryAt !== undefined) emit({ type: 'tasks', ...row, ids: [task.id], dueAt: retryAt });
  }),

  /** The oldest tasks that are due and that nobody holds. */
  waiting: read(
    ({ db }, queue: QueueName, priority: Priority, limit: number): Promise<{ id: number; dueAt: number }[]> =>
      db
        .selectFrom('tasks')
        .select(['id', 'due_at as dueAt'])
        .where((eb) => eb.and({ queue, priority }))
        .where(WAITING)
        .where('due_at', '<=', Date.now())
        .orderBy('id')
        .limit(limit)
        .execute(),
  ),

  backlog: read(backlog),

  /** Whether anything is being worked on, or falls due by `horizon`. */
  pending: read(async ({ db }, queues: QueueName[], horizon: number): Promise<boolean> => {
    const query = db
      .selectFrom('tasks')
      .select('id')
      .where('queue', 'in', queues)
      .where('dead', '=', 0)
      .where('due_at', '<=', horizon)
      .limit(1);
    return (await query.execute()).length > 0;
  }),

  depths: read(async ({ db }): Promise<QueueDepth[]> => {
    const { rows } = await sql<QueueDepth>`select queue, count(*) - count(worker) - sum(dead) as waiting,
      count(worker) as running, sum(dead) as dead from tasks group by queue`.execute(db);
    return QUEUES.map((queue) => rows.find((row) => row.queue === queue) ?? { queue, waiting: 0, running: 0, dead: 0 });
  }),

  /** Newest first. */
  deadLetters: read(
    async ({ db }, limit: number, beforeId: number = Number.MAX_SAFE_INTEGER): Promise<DeadLetter[]> => {
      const rows = await db
        .selectFrom('tasks')
        .select(['id', 'queue', 'ref', 'attempts', 'error', 'due_at as failedAt'])
        .where('dead', '=', 1)
        .where('id', '<', beforeId)
        .orderBy('id', 'desc')
        .limit(limit)
        .execute();
      return rows.map((row) => ({ ...row, error: JSON.parse(row.error as string) }));
    },
  ),

  /** Queues dead letters again: those with the given ids, or all. Returns their number. */
  revive: write(async (session, ids?: number[]): Promise<number> => {
    const dead = session.db.selectFrom('tasks').select(['queue', 'ref']).where('dead', '=', 1);
    const rows = await (ids ? dead.where('id', 'in', [0, ...ids]) : dead).execute();
    for (const queue of QUEUES) {
      await enqueue(
        session,
        queue,
        rows.flatMap((row) => (row.queue === queue ? [row.ref] : [])),
        PRIORITY.bulk,
      );
    }
    return rows.length;
  }),
};
