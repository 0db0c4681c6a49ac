import { sql } from 'kysely';
import { type Monitor, OWN } from '../../domain/monitor.ts';
import { HOUR_MS, MINUTE_MS } from '../../text/zone.ts';
import { inChunks } from '../engine/bulk.ts';
import type { Session } from '../engine/session.ts';
import { holdMonitors } from '../monitors/load.ts';
import { raiseDrafts, sumUp } from './evidence.ts';
import { loadKeys, ONCE, putKeys } from './keys.ts';
import { summary } from './reasons.ts';

const POLL_MS = MINUTE_MS;

/** A monitor that reads every source hurries those that gave its latest matches, up to this many matches back. */
const LATEST_MATCHES = 5000;

async function sourcesOf({ db }: Session, { id, sourceIds, ownSourceIds }: Monitor): Promise<number[]> {
  if (sourceIds.length) return [...sourceIds, ...ownSourceIds];
  const { rows } = await sql<{ source_id: number }>`select distinct source_id from documents
    where source_id is not null and id in (select document_id from matches where monitor_id = ${id} and party = ${OWN}
      order by document_id desc limit ${LATEST_MATCHES})`.execute(db);
  return [...rows.map((row) => row.source_id), ...ownSourceIds];
}

/** A source that is failing keeps its back-off, and one that is paused stays so. */
async function hurry(session: Session, monitor: Monitor): Promise<void> {
  const due = sql<number>`(select started_at from runs where runs.id = sources.run_id) + ${POLL_MS}`;
  await inChunks(await sourcesOf(session, monitor), (chunk) =>
    session.db
      .updateTable('sources')
      .set({ next_run_at: due })
      .where('id', 'in', chunk)
      .where('failures', '=', 0)
      .where('next_run_at', '>', due)
      .where('run_id', 'not in', (eb) => eb.selectFrom('runs').select('id').where('finished_at', 'is', null))
      .execute(),
  );
}

/** It covers all since the last, however long ago that was. */
async function raiseSummary(session: Session, monitor: Monitor, since: number, now: number): Promise<void> {
  const { reach, lead } = await sumUp(session, monitor.id, since, now);
  const reason = summary(Math.round((now - since) / HOUR_MS), reach);
  const severity = reach.negative ? 'warning' : 'info';
  await raiseDrafts(session, [{ monitor, kind: 'summary', severity, level: 1, reason, reach, lead }]);
}

/** Call it when the switch is turned, so that the first summary comes an hour later. */
export async function turnCrisis(session: Session, monitorId: number, on: boolean, now = Date.now()): Promise<void> {
  const key = { monitor_id: monitorId, kind: 'summary', subject: 0 } as const;
  if (on) await putKeys(session, [{ ...key, ...ONCE, raised_at: now }]);
  else
    await session.db
      .deleteFrom('alert_keys')
      .where((eb) => eb.and(key))
      .execute();
}

/** Polls the sources of monitors in crisis every minute, and sums up each hour. */
export async function tendCrises(session: Session, now: number): Promise<void> {
  const rows = await session.db
    .selectFrom('alert_keys')
    .select('monitor_id')
    .where('subject', '=', 0)
    .where('kind', '=', 'summary')
    .execute();
  if (!rows.length) return;
  const monitors = await holdMonitors(
    session,
    rows.map((row) => row.monitor_id),
  );
  const keyOf = await loadKeys(session, [0]);
  for (const monitor of monitors) {
    const since = keyOf(monitor.id, 'summary', 0)?.raised_at;
    if (since === undefined) continue;
    await hurry(session, monitor);
    if (now - since < HOUR_MS) continue;
    await raiseSummary(session, monitor, since, now);
    await turnCrisis(session, monitor.id, true, now);
  }
}
