import { sql } from 'kysely';
import type { AlertKind } from '../../domain/alert.ts';
import type { Merge } from '../../domain/analysis.ts';
import { inChunks } from '../engine/bulk.ts';
import type { Session } from '../engine/session.ts';
import { holdMonitors } from '../monitors/load.ts';
import type { Tables } from '../schema/tables.ts';

export type Key = Tables['alert_keys'];

/** For a key that never escalates. */
export const ONCE = { level: 1, reports: 0, tier: 0 };

/** What counts as real growth: from 1 independent report to 5, then to 15, 45 and so on. */
export const GROWTH = { times: 3, atLeast: 4 };

const STORY_KINDS: AlertKind[] = ['match', 'negative', 'hot', 'focus'];

export type KeyFinder = (monitorId: number, kind: AlertKind, subject: number) => Key | undefined;

/** What has been said of some stories or sources. Hold the monitors first, or another process may say it too. */
export async function loadKeys({ db }: Session, subjects: number[]): Promise<KeyFinder> {
  const rows = await inChunks([...new Set(subjects)], (chunk) =>
    db.selectFrom('alert_keys').selectAll().where('subject', 'in', chunk).execute(),
  );
  const keys = new Map(rows.map((row) => [`${row.monitor_id} ${row.kind} ${row.subject}`, row]));
  return (monitorId, kind, subject) => keys.get(`${monitorId} ${kind} ${subject}`);
}

export async function putKeys({ db }: Session, keys: Key[]): Promise<void> {
  const changes = Object.fromEntries(
    ['level', 'reports', 'tier', 'raised_at'].map((name) => [name, sql.ref(`excluded.${name}`)]),
  );
  await inChunks(keys, (chunk) =>
    db
      .insertInto('alert_keys')
      .values(chunk)
      .onConflict((conflict) => conflict.columns(['subject', 'monitor_id', 'kind']).doUpdateSet(changes))
      .execute(),
  );
}

/** What was said of either story has been said of both, so their joining is not taken for growth. */
export async function mergeKeys(session: Session, merges: Merge[]): Promise<void> {
  const { db } = session;
  for (const { from, into } of merges) {
    const moved = await db
      .deleteFrom('alert_keys')
      .where('subject', '=', from)
      .where('kind', 'in', STORY_KINDS)
      .returningAll()
      .execute();
    await db.updateTable('alerts').set({ story: into }).where('story', '=', from).execute();
    if (!moved.length) continue;
    await holdMonitors(
      session,
      moved.map((key) => key.monitor_id),
    );
    const keyOf = await loadKeys(session, [into]);
    const joined = moved.map((key): Key => {
      const other = keyOf(key.monitor_id, key.kind, into);
      if (!other) return { ...key, subject: into };
      return {
        ...other,
        level: Math.max(key.level, other.level),
        reports: key.reports + other.reports,
        tier: Math.min(key.tier, other.tier),
        raised_at: Math.max(key.raised_at, other.raised_at),
      };
    });
    await putKeys(session, joined);
  }
}
