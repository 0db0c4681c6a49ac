import { sql } from 'kysely';
import type { Merge } from '../../domain/analysis.ts';
import { inChunks } from '../engine/bulk.ts';
import type { Session } from '../engine/session.ts';
import { holdMonitors } from '../monitors/load.ts';
import { loadCoverage } from './coverage.ts';
import { SHOWN } from './evidence.ts';
import { loadKeys, putKeys } from './keys.ts';

/** The rules that speak of documents. Whether a story is hot is said of the story, and stays with it. */
const KINDS = ['match', 'negative'] as const;

/**
 * For documents that a user has just moved. What was said of them is not said again of their new story, and a story
 * that is left with no mention can have a first one again.
 */
export async function carryKeys(session: Session, { from, into }: Merge, ids: number[]): Promise<void> {
  const { db } = session;
  const matches = await inChunks(ids, async (chunk) => {
    const theirs = db.updateTable('alerts').where('document_id', 'in', chunk).where('kind', 'in', KINDS);
    await theirs.set({ story: into }).execute();
    const { rows } = await sql<{ monitor_id: number; tone: string }>`select distinct m.monitor_id, m.tone
      from matches m where m.document_id in (${sql.join(chunk)}) and ${SHOWN}`.execute(db);
    return rows;
  });
  if (!matches.length) return;
  await holdMonitors(
    session,
    matches.map((match) => match.monitor_id),
  );
  const keyOf = await loadKeys(session, [from, into]);
  const coverages = await loadCoverage(session, [from, into]);
  for (const kind of KINDS) {
    const counted = matches.filter(({ tone }) => kind === 'match' || tone === 'negative');
    for (const monitor of new Set(counted.map((match) => match.monitor_id))) {
      const said = keyOf(monitor, kind, from);
      const [left, joined] = [from, into].map((story) => coverages.get(`${monitor} ${story}`));
      if (!said || !joined) continue;
      const reach = { reports: Math.max(1, joined[`${kind}_reports`]), tier: joined[`${kind}_tier`] };
      if (!keyOf(monitor, kind, into)) await putKeys(session, [{ ...said, ...reach, subject: into }]);
      if (kind === 'match' ? left : left?.negative) continue;
      await db
        .deleteFrom('alert_keys')
        .where((eb) => eb.and({ monitor_id: monitor, kind, subject: from }))
        .execute();
    }
  }
}
