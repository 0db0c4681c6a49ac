import { sql } from 'kysely';
import type { Priority, QueueName, Task } from '../../domain/task.ts';
import { inChunks } from '../engine/bulk.ts';
import type { Session } from '../engine/session.ts';

/** Queues rows for a stage. One that is being worked on starts again, since it has changed under its worker. */
export async function enqueue(
  { db, emit }: Session,
  queue: QueueName,
  refs: number[],
  priority: Priority,
  dueAt = Date.now(),
): Promise<void> {
  // A fresh document that bulk work queues again stays fresh, or it would alert no one.
  const sooner = sql<Priority>`case when tasks.priority < excluded.priority then tasks.priority else excluded.priority end`;
  const rows = await inChunks([...new Set(refs)], (chunk) =>
    db
      .insertInto('tasks')
      .values(chunk.map((ref) => ({ queue, ref, priority, due_at: dueAt })))
      .onConflict((conflict) =>
        conflict.columns(['queue', 'ref']).doUpdateSet({
          priority: sooner,
          due_at: dueAt,
          attempts: 0,
          dead: 0,
          worker: null,
          token: null,
          error: null,
        }),
      )
      .returning('id')
      .execute(),
  );
  if (rows.length) emit({ type: 'tasks', queue, priority, dueAt, ids: rows.map((row) => row.id) });
}

/**
 * Takes tasks off their queue, and keeps the results whose lease still held. Call it first in the transaction that
 * stores those results: that is what makes each count exactly once.
 */
export async function complete<Result extends { task: Task }>({ db }: Session, results: Result[]): Promise<Result[]> {
  const held = new Set<number>();
  for (const token of new Set(results.map(({ task }) => task.token))) {
    const ids = results.flatMap(({ task }) => (task.token === token ? [task.id] : []));
    const rows = await inChunks(ids, (chunk) =>
      db.deleteFrom('tasks').where('id', 'in', chunk).where('token', '=', token).returning('id').execute(),
    );
    for (const { id } of rows) held.add(id);
  }
  return results.filter(({ task }) => held.has(task.id));
}
