import { OWN } from '../../domain/monitor.ts';
import { PRIORITY } from '../../domain/task.ts';
import type { Classified } from '../analysis/operations.ts';
import { inChunks } from '../engine/bulk.ts';
import type { Session } from '../engine/session.ts';
import { wantImages } from '../images/want.ts';
import { VISIBILITY } from '../schema/monitors.ts';
import { enqueue } from '../tasks/enqueue.ts';
import { type MatchRow, putMatches, rowsOf } from './match-rows.ts';
import { holdWatches } from './watches.ts';

type Earlier = MatchRow & { analyzed_at: number | null };

const keyOf = (row: MatchRow): string => `${row.monitor_id} ${row.party} ${row.document_id}`;

/** An edit is worth the rules' attention only if it says more, or worse, than before. */
function isNew(row: MatchRow, before: Earlier | undefined): boolean {
  if (!before || before.analyzed_at === null) return true;
  return row.prominent > before.prominent || (row.tone === 'negative' && before.tone !== 'negative');
}

function loadEarlier({ db }: Session, ids: number[]): Promise<Earlier[]> {
  return inChunks(ids, (chunk) =>
    db
      .selectFrom('matches')
      .innerJoin('documents', 'documents.id', 'document_id')
      .selectAll('matches')
      .select('analyzed_at')
      .where('document_id', 'in', chunk)
      .execute(),
  );
}

/** Replaces the matches of documents that have just been classified. */
export async function saveMatches(session: Session, results: Classified[]): Promise<void> {
  const version = await holdWatches(session);
  if (!version) return;
  const judged = results.filter(({ analysis }) => analysis.matches);
  const ids = judged.map(({ id }) => id);
  const earlier = new Map((await loadEarlier(session, ids)).map((row) => [keyOf(row), row]));
  const fresh = new Set(judged.flatMap(({ id, task }) => (task.priority === PRIORITY.fresh ? [id] : [])));
  const rows = await rowsOf(
    session,
    judged.flatMap(({ id, analysis }) => analysis.matches?.found.map((match) => ({ ...match, documentId: id })) ?? []),
  );
  for (const row of rows) {
    const before = earlier.get(keyOf(row));
    earlier.delete(keyOf(row));
    row.unseen = before?.unseen || Number(row.party === OWN && fresh.has(row.document_id) && isNew(row, before));
  }
  await putMatches(session, rows, 'arrival');
  const pictured = rows.flatMap((row) => (row.unseen && row.visibility === VISIBILITY.shown ? [row.document_id] : []));
  await wantImages(session, [...new Set(pictured)]);
  for (const { monitor_id, party, document_id } of earlier.values()) {
    await session.db
      .deleteFrom('matches')
      .where((eb) => eb.and({ monitor_id, party, document_id }))
      .execute();
  }
  const changed = new Set([...rows, ...earlier.values()].map((row) => row.monitor_id));
  if (changed.size) session.emit({ type: 'monitors', ids: [...changed] });

  // A monitor changed while these were being read, so they are read once more.
  const stale = judged.filter(({ analysis }) => analysis.matches?.version !== version);
  for (const priority of Object.values(PRIORITY)) {
    const again = stale.flatMap(({ id, task }) => (task.priority === priority ? [id] : []));
    await enqueue(session, 'classify', again, priority);
  }
}
