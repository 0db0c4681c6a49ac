import { nameKey } from '../../domain/account.ts';
import {
  type Monitor,
  type MonitorChanges,
  type MonitorSettings,
  type NewMonitor,
  partiesOf,
} from '../../domain/monitor.ts';
import { notFound, Problem } from '../../domain/problem.ts';
import { turnCrisis } from '../alerts/crisis.ts';
import { replan } from '../channels/post.ts';
import { read, type Session, write } from '../engine/session.ts';
import { jobs } from '../jobs/operations.ts';
import { startJob } from '../jobs/progress.ts';
import type { KeyedSource } from '../sources/operations.ts';
import { getTopic } from '../topics/load.ts';
import { type FillInput, refill } from './fill.ts';
import { getMonitor, holdMonitor, holdMonitors, loadMonitors } from './load.ts';
import { keepSources } from './own-sources.ts';
import { BLANK, changeSettings } from './settings.ts';
import { announceWatches, loadWatches } from './watches.ts';

/** Above every revision, and within PostgreSQL's integer. */
const LAST_REVISION = 2 ** 31 - 1;

function nameTaken(name: string): Problem {
  const message = { en: `There is a monitor named ${name} already.`, zh: `已有名为“${name}”的监测方案。` };
  return new Problem('conflict', message, { details: { field: 'name' } });
}

/** A source that has been removed since it was chosen may stay chosen, for its documents. */
async function checkSources({ db }: Session, before: MonitorSettings, after: MonitorSettings): Promise<void> {
  const added = after.sourceIds.filter((id) => !before.sourceIds.includes(id));
  if (!added.length) return;
  const rows = await db.selectFrom('sources').select('id').where('id', 'in', added).execute();
  const missing = added.find((id) => !rows.some((row) => row.id === id));
  if (missing) throw notFound({ en: `source: ${missing}`, zh: `来源：${missing}` });
}

/** All that bears on its matches. */
function definitionOf(settings: MonitorSettings): string {
  return JSON.stringify([
    partiesOf(settings),
    settings.sourceIds,
    settings.topic,
    settings.discover,
    settings.filtering,
  ]);
}

async function add(session: Session, given: NewMonitor): Promise<Monitor> {
  const settings = changeSettings(BLANK, given);
  const { name } = settings;
  await checkSources(session, BLANK, settings);
  if (settings.topic) await getTopic(session, settings.topic);
  const row = await session.db
    .insertInto('monitors')
    .values({ key: nameKey(name), name, settings: JSON.stringify(settings), revision: 0, created_at: Date.now() })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!row) throw nameTaken(name);
  if (settings.crisis) await turnCrisis(session, row.id, true);
  await refill(session, row.id);
  return getMonitor(session, row.id);
}

async function update(session: Session, id: number, changes: MonitorChanges): Promise<Monitor> {
  const { db } = session;
  const before = await holdMonitor(session, id);
  const after = changeSettings(before, changes);
  await checkSources(session, before, after);
  if (after.topic) await getTopic(session, after.topic);
  const key = nameKey(after.name);
  if (await db.selectFrom('monitors').select('id').where('key', '=', key).where('id', '!=', id).executeTakeFirst())
    throw nameTaken(after.name);
  const row = { key, name: after.name, settings: JSON.stringify(after) };
  await db.updateTable('monitors').set(row).where('id', '=', id).execute();
  if (before.crisis !== after.crisis) await turnCrisis(session, id, after.crisis);
  if (changes.delivery || before.crisis !== after.crisis) await replan(session, id);
  if (definitionOf(before) !== definitionOf(after)) await refill(session, id);
  session.emit({ type: 'monitors', ids: [id] });
  return getMonitor(session, id);
}

/** Its alerts, marks and notes go with it, and its documents stay. */
async function remove(session: Session, id: number): Promise<void> {
  const { fillJob } = await holdMonitor(session, id);
  if (fillJob) await jobs.cancel.run(session, fillJob);
  await keepSources(session, id, []);
  await session.db.deleteFrom('monitors').where('id', '=', id).execute();
  await startJob(session, 'fill-monitor', { monitorId: id, revision: LAST_REVISION } satisfies FillInput);
  await announceWatches(session);
  session.emit({ type: 'monitors', ids: [id] });
}

export const monitors = {
  list: read(loadMonitors),
  get: read(getMonitor),
  watches: read(loadWatches),
  add: write(add),
  update: write(update),
  remove: write(remove),

  /** Does nothing if the monitor has changed again since that revision. */
  keepSources: write(async (session, { monitorId, revision }: FillInput, wanted: KeyedSource[]): Promise<void> => {
    const [monitor] = await holdMonitors(session, [monitorId]);
    if (monitor?.revision === revision) await keepSources(session, monitorId, wanted);
  }),

  /** Gives its feed a new token, known by its digest, or none. The old one stops working. */
  setFeed: write(async (session, id: number, digest: string | null): Promise<void> => {
    await getMonitor(session, id);
    await session.db.updateTable('monitors').set({ feed_digest: digest }).where('id', '=', id).execute();
    session.emit({ type: 'monitors', ids: [id] });
  }),

  byFeed: read(async (session, digest: string): Promise<Monitor> => {
    const row = await session.db
      .selectFrom('monitors')
      .select('id')
      .where('feed_digest', '=', digest)
      .executeTakeFirst();
    if (!row) throw notFound({ en: 'feed', zh: '订阅源' });
    return getMonitor(session, row.id);
  }),
};
