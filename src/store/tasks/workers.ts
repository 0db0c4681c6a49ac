import { sql } from 'kysely';
import type { WorkerInfo } from '../../domain/task.ts';
import { read, type Session, write } from '../engine/session.ts';

/** Ends every lease that names no live worker. The cleared tokens void whatever such a worker may still send. */
async function endOrphanedLeases({ db, emit }: Session): Promise<void> {
  const orphaned = sql<boolean>`worker is not null and worker not in (select id from workers)`;
  const free = { worker: null, token: null };
  const freed = await db
    .updateTable('tasks')
    .set(free)
    .where(orphaned)
    .returning(['id', 'queue', 'priority'])
    .execute();
  for (const { id, queue, priority } of freed) emit({ type: 'tasks', queue, priority, ids: [id] });
  const hosts = await db.updateTable('hosts').set(free).where(orphaned).returning('name').execute();
  if (hosts.length) emit({ type: 'frontier' });
  await db.deleteFrom('duties').where(orphaned).execute();
}

/** Whether a worker has a duty, taking it if it is free. On PostgreSQL it cannot be lost until the commit. */
export async function holdDuty({ db }: Session, worker: string, name: string): Promise<boolean> {
  const row = await db
    .insertInto('duties')
    .values({ name, worker })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ name }))
    .returning('worker')
    .executeTakeFirst();
  return row?.worker === worker;
}

export const workers = {
  beat: write(
    async ({ db }, { id, machine, pid, roles, startedAt, done }: Omit<WorkerInfo, 'seenAt'>): Promise<void> => {
      const fresh = { seen_at: Date.now(), done: JSON.stringify(done) };
      await db
        .insertInto('workers')
        .values({ id, machine, pid, roles: JSON.stringify(roles), started_at: startedAt, ...fresh })
        .onConflict((conflict) => conflict.column('id').doUpdateSet(fresh))
        .execute();
    },
  ),

  list: read(async ({ db }): Promise<WorkerInfo[]> => {
    const rows = await db
      .selectFrom('workers')
      .select(['id', 'machine', 'pid', 'roles', 'done', 'started_at as startedAt', 'seen_at as seenAt'])
      .orderBy('started_at')
      .execute();
    return rows.map((row) => ({ ...row, roles: JSON.parse(row.roles), done: JSON.parse(row.done) }));
  }),

  /** Forgets workers, and hands on what they held. */
  remove: write(async (session, ids: string[]): Promise<void> => {
    if (ids.length) await session.db.deleteFrom('workers').where('id', 'in', ids).execute();
    await endOrphanedLeases(session);
  }),

  holdDuty: write(holdDuty),
};
