import { type RawBuilder, sql } from 'kysely';
import type { WorkerInfo } from '../../domain/task.ts';
import { locked } from '../engine/rows.ts';
import { read, type Session, write } from '../engine/session.ts';

/** The cleared tokens void whatever their holders may still send. */
async function endLeases({ db, emit }: Session, which: RawBuilder<boolean>): Promise<void> {
  const free = { worker: null, token: null };
  const leased = sql<boolean>`worker is not null and ${which}`;
  const freed = await db.updateTable('tasks').set(free).where(leased).returning(['id', 'queue', 'priority']).execute();
  for (const { id, queue, priority } of freed) emit({ type: 'tasks', queue, priority, ids: [id] });
  const hosts = await db.updateTable('hosts').set(free).where(leased).returning('name').execute();
  if (hosts.length) emit({ type: 'frontier' });
}

/** Whether a worker has a duty, taking it if it is free. On PostgreSQL it cannot be lost until the commit. */
export async function holdDuty(session: Session, worker: string, name: string): Promise<boolean> {
  const { db } = session;
  // This is asked several times a second all year, so the usual answer writes nothing to the disk.
  const held = await locked(
    session,
    db.selectFrom('duties').select('worker').where('name', '=', name),
  ).executeTakeFirst();
  if (held) return held.worker === worker;
  const row = await db
    .insertInto('duties')
    .values({ name, worker })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ name }))
    .returning('worker')
    .executeTakeFirst();
  return row?.worker === worker;
}

export const workers = {
  /** Returns the tokens of the leases in the worker's name. */
  beat: write(
    async ({ db }, { id, machine, pid, roles, startedAt, done }: Omit<WorkerInfo, 'seenAt'>): Promise<string[]> => {
      const fresh = { seen_at: Date.now(), done: JSON.stringify(done) };
      await db
        .insertInto('workers')
        .values({ id, machine, pid, roles: JSON.stringify(roles), started_at: startedAt, ...fresh })
        .onConflict((conflict) => conflict.column('id').doUpdateSet(fresh))
        .execute();
      const { rows } = await sql<{ token: string }>`select token from tasks where worker = ${id}
        union select token from hosts where worker = ${id} and due_at is not null`.execute(db);
      return rows.map(({ token }) => token);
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
    const orphaned = sql<boolean>`worker not in (select id from workers)`;
    await endLeases(session, orphaned);
    await session.db.deleteFrom('duties').where(orphaned).execute();
  }),

  endLeases: write(
    (session, tokens: string[]): Promise<void> => endLeases(session, sql`token in (${sql.join(tokens)})`),
  ),

  holdDuty: write(holdDuty),
};
