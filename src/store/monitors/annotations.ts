import { type AnnotationChanges, OWN, type Standing } from '../../domain/monitor.ts';
import { Problem } from '../../domain/problem.ts';
import { existingIds } from '../documents/existing.ts';
import { read, type Session, write } from '../engine/session.ts';
import { getMonitor } from './load.ts';
import { standingOf } from './match-rows.ts';
import { trainSoon } from './relevance.ts';
import { loadStandings } from './standings.ts';

function flag<Absent>(value: boolean | Absent): number | Absent {
  return typeof value === 'boolean' ? Number(value) : value;
}

async function annotateOne(
  { db }: Session,
  key: { monitor_id: number; document_id: number },
  { relevant, pinned, excluded, sentiment, note }: AnnotationChanges,
  author: string,
): Promise<void> {
  const matches = await db
    .selectFrom('matches')
    .selectAll()
    .where((eb) => eb.and(key))
    .execute();
  if (!matches.some(({ party }) => party === OWN || typeof relevant !== 'boolean')) {
    throw new Problem('not-found', {
      en: `Document ${key.document_id} is not one of this monitor's matches.`,
      zh: `文章 ${key.document_id} 不在该监测方案的结果中。`,
    });
  }
  const flags = { relevant: flag(relevant), pinned: flag(pinned), excluded: flag(excluded) };
  const changes = { ...flags, tone: sentiment, note: note === '' ? null : note, author, written_at: Date.now() };
  const said = await db
    .insertInto('annotations')
    .values({ ...key, ...changes })
    .onConflict((conflict) => conflict.columns(['monitor_id', 'document_id']).doUpdateSet(changes))
    .returningAll()
    .executeTakeFirstOrThrow();
  if (said.relevant === null && !said.pinned && !said.excluded && !said.tone && !said.note)
    await db
      .deleteFrom('annotations')
      .where((eb) => eb.and(key))
      .execute();
  for (const match of matches) {
    await db
      .updateTable('matches')
      .set(standingOf(match, said))
      .where((eb) => eb.and({ ...key, party: match.party }))
      .execute();
  }
}

export const annotations = {
  /** Every monitor that matches a document. */
  standings: read((session, id: number): Promise<Standing[]> => loadStandings(session, [id])),

  /** Marks, pins, excludes or notes some of a monitor's matches. */
  set: write(
    async (session, monitorId: number, ids: number[], changes: AnnotationChanges, by: string): Promise<Standing[]> => {
      await getMonitor(session, monitorId);
      // It holds the documents, so that a match which is being stored sees this.
      await existingIds(session, ids);
      for (const id of ids) await annotateOne(session, { monitor_id: monitorId, document_id: id }, changes, by);
      if (changes.relevant !== undefined) await trainSoon(session, monitorId);
      session.emit({ type: 'monitors', ids: [monitorId] });
      session.emit({ type: 'documents', ids });
      return loadStandings(session, ids, monitorId);
    },
  ),
};
