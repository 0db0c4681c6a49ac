import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { Fetched, HostLease, HostRelease, Target } from '../../domain/frontier.ts';
import type { SourceOptions, Via } from '../../domain/source.ts';
import { fromJson, locked, withoutNulls } from '../engine/rows.ts';
import { read, type Session, write } from '../engine/session.ts';
import { backlog } from '../tasks/operations.ts';
import { keepEntries, unservedEntries } from './entries.ts';
import { admitParcel } from './parcels.ts';
import { record } from './record.ts';

/** Spelt as in the partial index, which a parameter would not match. */
const QUEUED = sql<boolean>`state = 'queued'`;

async function dueTargets({ db }: Session, host: string, limit: number): Promise<Target[]> {
  const rows = await db
    .selectFrom('urls')
    .select([
      'id',
      'url',
      'source_id as sourceId',
      'seed',
      'role',
      'attempts',
      'etag',
      'last_modified as lastModified',
      'digest',
      'via',
      'cursor',
    ])
    .select((eb) => eb.selectFrom('sources').select('options').whereRef('sources.id', '=', 'source_id').as('options'))
    .where('host', '=', host)
    .where(QUEUED)
    .where('due_at', '<=', Date.now())
    .orderBy('rank')
    .orderBy('id')
    .limit(limit)
    .execute();
  return rows.map(({ options, ...row }) =>
    withoutNulls({
      ...row,
      seed: row.seed === 1,
      via: fromJson<Via>(row.via),
      render: fromJson<SourceOptions>(options)?.render,
    }),
  );
}

export const frontier = {
  unservedEntries: read(unservedEntries),
  keepEntries: write(keepEntries),
  admitParcel: write(admitParcel),

  /**
   * Leases the hosts that have waited longest, each with its best addresses. `wakeAt` is when another will be ready,
   * if any has work.
   */
  claim: write(
    async (
      session,
      worker: string,
      hosts: number,
      targetsPerHost: number,
    ): Promise<{ leases: HostLease[]; wakeAt?: number }> => {
      const { db } = session;
      const now = Date.now();
      const free = db.selectFrom('hosts').where('due_at', 'is not', null).where('worker', 'is', null);
      const ready = free
        .select(['name', 'failures'])
        .where('due_at', '<=', now)
        .where('next_at', '<=', now)
        .orderBy('next_at')
        .limit(hosts);
      const leases: HostLease[] = [];
      for (const { name, failures } of await locked(session, ready, 'skip').execute()) {
        const targets = await dueTargets(session, name, targetsPerHost);
        const host = db.updateTable('hosts').where('name', '=', name);
        if (targets.length) {
          const token = randomUUID();
          await host.set({ worker, token }).execute();
          leases.push({ host: name, token, failures, targets });
        } else {
          const earliest = db
            .selectFrom('urls')
            .select(({ fn }) => fn.min('due_at').as('at'))
            .where('host', '=', name)
            .where(QUEUED);
          await host.set({ due_at: earliest }).execute();
        }
      }
      const next = await free
        .select(sql<number | null>`min(case when due_at > next_at then due_at else next_at end)`.as('at'))
        .executeTakeFirst();
      return { leases, wakeAt: next?.at ?? undefined };
    },
  ),

  /** Stores results and gives hosts back. Returns the backlog, by which fetchers pace themselves. */
  report: write(async (session, results: Fetched[], releases: HostRelease[]): Promise<number> => {
    await record(session, results);
    for (const { host, token, failures, nextAt, pausedUntil } of releases) {
      const next_at = sql<number>`case when next_at > ${nextAt} then next_at else ${nextAt} end`;
      await session.db
        .updateTable('hosts')
        .set({ worker: null, token: null, failures, next_at, paused_until: pausedUntil })
        .where('name', '=', host)
        .where('token', '=', token)
        .execute();
    }
    return backlog(session);
  }),

  /** Books the next free moment for a request to a host. Everyone books, so the delay holds across processes and crashes. */
  bookTurn: write(async ({ db }, host: string, delayMs: number): Promise<number> => {
    const now = Date.now();
    const { next_at } = await db
      .insertInto('hosts')
      .values({ name: host, next_at: now + delayMs })
      .onConflict((conflict) =>
        conflict.column('name').doUpdateSet({
          next_at: sql`${delayMs} + case when hosts.next_at > ${now} then hosts.next_at else ${now} end`,
        }),
      )
      .returning('next_at')
      .executeTakeFirstOrThrow();
    return next_at - delayMs;
  }),
};
