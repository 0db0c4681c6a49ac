import { sql } from 'kysely';
import type { Link } from '../../domain/frontier.ts';
import { inChunks, updateMany } from '../engine/bulk.ts';
import { locked, toJson } from '../engine/rows.ts';
import type { Session } from '../engine/session.ts';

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

/**
 * Adds addresses to the frontier, and returns how many were new or changed. With `again`, those that were read before
 * are fetched again even if they look unchanged.
 */
export async function admit(session: Session, sourceId: number, links: Link[], again = false): Promise<number> {
  const { db } = session;
  const known = await inChunks(links, (chunk) =>
    db
      .selectFrom('urls')
      .select(['id', 'key', 'state', 'depth', 'signature', 'source_id'])
      .where(
        'key',
        'in',
        chunk.map((link) => link.key),
      )
      .execute(),
  );
  const byKey = new Map(known.map((row) => [row.key, row]));
  const due_at = Date.now();
  const waiting = ({ rank, signature, context }: Link) =>
    ({ state: 'held', rank, due_at, attempts: 0, signature: signature ?? null, context: toJson(context) }) as const;

  const fresh = links.filter((link) => !byKey.has(link.key));
  await inChunks(fresh, (chunk) =>
    db
      .insertInto('urls')
      .values(
        chunk.map((link) => ({
          key: link.key,
          url: link.url,
          host: link.host,
          depth: link.depth,
          via: toJson(link.via),
          source_id: sourceId,
          ...waiting(link),
        })),
      )
      .onConflict((conflict) => conflict.doNothing())
      .execute(),
  );
  const changed = links.flatMap((link) => {
    const row = byKey.get(link.key);
    if (row?.state !== 'done' || row.source_id !== sourceId) return [];
    return again || (link.signature && link.signature !== row.signature) ? [{ id: row.id, ...waiting(link) }] : [];
  });
  await updateMany(session, 'urls', 'id', changed);
  return fresh.length + changed.length;
}

/** Queues the best held addresses of each source, as far as its run's budget goes. Returns the sources that got any. */
export async function topUp(session: Session, sourceIds: number[]): Promise<Set<number>> {
  const { db } = session;
  const open = await inChunks(sourceIds, (chunk) => {
    const query = db.selectFrom('runs').select(['id', 'source_id', 'budget']).where('source_id', 'in', chunk);
    return locked(session, query.where('finished_at', 'is', null).where('budget', '>', 0).orderBy('id')).execute();
  });
  const refilled = new Set<number>();
  const hosts: string[] = [];
  for (const { id, source_id, budget } of open) {
    const { rows } = await sql<{ host: string }>`update urls set state = 'queued' where id in (
      select id from urls where source_id = ${source_id} and state = 'held' order by rank, id
      limit ${Math.min(budget, TRANCHE)}) returning host`.execute(db);
    if (!rows.length) continue;
    await db
      .updateTable('runs')
      .set({ budget: budget - rows.length })
      .where('id', '=', id)
      .execute();
    refilled.add(source_id);
    hosts.push(...rows.map((row) => row.host));
  }
  await wakeHosts(session, hosts);
  return refilled;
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
