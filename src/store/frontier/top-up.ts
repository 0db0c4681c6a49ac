import { type Selectable, sql } from 'kysely';
import { inChunks } from '../engine/bulk.ts';
import { fromJson, locked, toJson } from '../engine/rows.ts';
import type { Session } from '../engine/session.ts';
import type { Tables } from '../schema/tables.ts';

/** A run queues this many addresses at a time, so that better ones found later still come before the rest. */
const TRANCHE = 64;

/** Tells the fetchers that these hosts have an address due. */
export async function wakeHosts({ db, emit }: Session, hosts: string[]): Promise<void> {
  const due_at = Date.now();
  await inChunks([...new Set(hosts)].sort(), (chunk) =>
    db
      .insertInto('hosts')
      .values(chunk.map((name) => ({ name, due_at })))
      .onConflict((conflict) => conflict.column('name').doUpdateSet({ due_at }))
      .execute(),
  );
  if (hosts.length) emit({ type: 'frontier' });
}

type OpenRun = Pick<Selectable<Tables['runs']>, 'id' | 'source_id' | 'budget' | 'max_links' | 'levels'>;

/** Queues a run's next tranche, and returns the host of each address. */
async function queueTranche({ db }: Session, run: OpenRun): Promise<string[]> {
  const { id, source_id, budget, max_links } = run;
  const levels = fromJson<Record<number, number>>(run.levels) ?? {};
  const hasRoom = (depth: number): boolean => max_links === null || (levels[depth] ?? 0) < max_links;
  const full = Object.keys(levels)
    .map(Number)
    .filter((depth) => !hasRoom(depth));
  const { rows } = await sql<{ id: number; host: string; depth: number }>`select id, host, depth from urls
    where source_id = ${source_id} and state = 'held' and depth not in (${sql.join([-1, ...full])})
    order by rank, id limit ${Math.min(budget, TRANCHE)}`.execute(db);
  const taken = rows.filter(({ depth }) => {
    if (!hasRoom(depth)) return false;
    // The later pages of the source's own list are no level of links.
    if (depth) levels[depth] = (levels[depth] ?? 0) + 1;
    return true;
  });
  if (!taken.length) return [];
  await sql`update urls set state = 'queued' where id in (${sql.join(taken.map((row) => row.id))})`.execute(db);
  const spent = { budget: budget - taken.length, levels: toJson(levels) };
  await db.updateTable('runs').set(spent).where('id', '=', id).execute();
  return taken.map((row) => row.host);
}

/** Queues the best held addresses of each source, as far as its run's budget goes. Returns the sources that got any. */
export async function topUp(session: Session, sourceIds: number[]): Promise<Set<number>> {
  const open = await inChunks(sourceIds, (chunk) => {
    const query = session.db
      .selectFrom('runs')
      .select(['id', 'source_id', 'budget', 'max_links', 'levels'])
      .where('source_id', 'in', chunk);
    return locked(session, query.where('finished_at', 'is', null).where('budget', '>', 0).orderBy('id')).execute();
  });
  const refilled = new Set<number>();
  const hosts: string[] = [];
  for (const run of open) {
    const queued = await queueTranche(session, run);
    if (queued.length) refilled.add(run.source_id);
    hosts.push(...queued);
  }
  await wakeHosts(session, hosts);
  return refilled;
}

/** Keeps what a source has queued for its next run. */
export async function holdBack({ db }: Session, sourceId: number): Promise<void> {
  await sql`update urls set state = 'held' where source_id = ${sourceId} and state = 'queued'`.execute(db);
}

/** Tops up those sources that are running low. */
export async function keepBusy(session: Session, sourceIds: number[]): Promise<void> {
  if (!sourceIds.length) return;
  const { rows } = await sql<{ id: number }>`select id from sources where id in (${sql.join(sourceIds)})
    and exists (select 1 from urls where source_id = sources.id and state = 'held')
    and not exists (select 1 from urls where source_id = sources.id and state = 'queued'
      limit 1 offset ${sql.lit(TRANCHE / 2)})`.execute(session.db);
  await topUp(
    session,
    rows.map((row) => row.id),
  );
}
