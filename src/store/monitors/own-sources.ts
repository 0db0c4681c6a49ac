import type { Session } from '../engine/session.ts';
import { type KeyedSource, sources } from '../sources/operations.ts';
import { announceWatches } from './watches.ts';

/** A source that monitors started, and that none wants now, goes. One with documents is only paused. */
async function release(session: Session, id: number): Promise<void> {
  const links = await session.db.selectFrom('monitor_sources').selectAll().where('source_id', '=', id).execute();
  if (links.some((link) => link.wanted) || !links.some((link) => link.started)) return;
  const { documents } = await sources.get.run(session, id);
  await (documents ? sources.update.run(session, id, { paused: true }) : sources.remove.run(session, id));
}

/** Makes these the sources that a monitor runs from its keywords. One that a user added is never stopped. */
export async function keepSources(session: Session, monitorId: number, wanted: KeyedSource[]): Promise<void> {
  const { db } = session;
  const links = db.selectFrom('monitor_sources').selectAll();
  const before = await links.where('monitor_id', '=', monitorId).where('wanted', '=', 1).execute();
  const left = new Set(before.map((link) => link.source_id));
  for (const { id, added } of wanted.length ? await sources.add.run(session, wanted) : []) {
    if (left.delete(id)) continue;
    const { paused } = await sources.get.run(session, id);
    const shared = await links.where('source_id', '=', id).where('started', '=', 1).executeTakeFirst();
    if (paused) await sources.update.run(session, id, { paused: false });
    const link = { wanted: 1, started: Number(added || paused || shared !== undefined) };
    await db
      .insertInto('monitor_sources')
      .values({ monitor_id: monitorId, source_id: id, ...link })
      .onConflict((conflict) => conflict.columns(['monitor_id', 'source_id']).doUpdateSet(link))
      .execute();
    await announceWatches(session);
  }
  for (const source_id of left) {
    await db
      .updateTable('monitor_sources')
      .set({ wanted: 0 })
      .where((eb) => eb.and({ monitor_id: monitorId, source_id }))
      .execute();
    await release(session, source_id);
  }
}
