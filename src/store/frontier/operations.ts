import { randomUUID } from 'node:crypto';
import { type Selectable, sql } from 'kysely';
import type { Fetched, HostLease, HostRelease, Target, Turn } from '../../domain/frontier.ts';
import type { SourceOptions, Via } from '../../domain/source.ts';
import { updateMany } from '../engine/bulk.ts';
import { fromJson, locked, withoutNulls } from '../engine/rows.ts';
import { read, type Session, write } from '../engine/session.ts';
import type { Tables } from '../schema/tables.ts';
import { backlog } from '../tasks/operations.ts';
import { keepEntries, unservedEntries } from './entries.ts';
import { admitParcel } from './parcels.ts';
import { record } from './record.ts';

/** Spelt as in the partial index, which a parameter would not match. */
const QUEUED = sql<boolean>`state = 'queued'`;

type TargetRow = Pick<
  Selectable<Tables['urls']>,
  'id' | 'url' | 'seed' | 'role' | 'attempts' | 'etag' | 'digest' | 'via' | 'cursor'
> & { sourceId: number; lastModified: string | null; options: string | null };

async function dueTargets({ db }: Session, host: string, limit: number): Promise<Target[]> {
  // This runs for nearly every page, and is a third as costly to build as text.
  const { rows } = await sql<TargetRow>`select id, url, source_id as "sourceId", seed, role, attempts, etag,
    last_modified as "lastModified", digest, via, cursor, (select options from sources where id = source_id) as options
    from urls where host = ${host} and ${QUEUED} and due_at <= ${Date.now()} order by rank, id limit ${limit}`.execute(
    db,
  );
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
        if (targets.length) leases.push({ host: name, token: randomUUID(), failures, targets });
        else {
          const earliest = db
            .selectFrom('urls')
            .select(({ fn }) => fn.min('due_at').as('at'))
            .where('host', '=', name)
            .where(QUEUED);
          await db.updateTable('hosts').where('name', '=', name).set({ due_at: earliest }).execute();
        }
      }
      await updateMany(
        session,
        'hosts',
        'name',
        leases.map(({ host, token }) => ({ name: host, worker, token })),
      );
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
      await sql`update hosts set worker = null, token = null, failures = ${failures}, paused_until = ${pausedUntil},
        next_at = case when next_at > ${nextAt} then next_at else ${nextAt} end
        where name = ${host} and token = ${token}`.execute(session.db);
    }
    return backlog(session);
  }),

  /**
   * Books the next free moment for a request to each host, and returns the moments in order. Everyone books, so the delay
   * holds across processes and crashes.
   */
  bookTurns: write(async ({ db }, turns: Turn[]): Promise<number[]> => {
    const now = Date.now();
    const booked = new Map<Turn, number>();
    // Hosts are locked in one order everywhere.
    for (const turn of turns.toSorted((a, b) => Number(a.host > b.host) - Number(a.host < b.host))) {
      const { host, delayMs } = turn;
      const { rows } = await sql<{
        next_at: number;
      }>`insert into hosts (name, next_at) values (${host}, ${now + delayMs})
        on conflict (name) do update set next_at = ${delayMs} + case when hosts.next_at > ${now} then hosts.next_at else ${now} end
        returning next_at`.execute(db);
      booked.set(turn, (rows[0]?.next_at as number) - delayMs);
    }
    return turns.map((turn) => booked.get(turn) as number);
  }),
};
