import type { Analysis } from '../../domain/analysis.ts';
import { PRIORITY, type Task } from '../../domain/task.ts';
import { existingIds } from '../documents/existing.ts';
import { updateMany } from '../engine/bulk.ts';
import { read, type Session, write } from '../engine/session.ts';
import { keepExportedLabels } from '../imports/rows.ts';
import { saveMatches } from '../monitors/arrivals.ts';
import { saveProfiles } from '../stories/profiles.ts';
import { complete, enqueue } from '../tasks/enqueue.ts';
import { isFrozen, setFrozen } from './frozen.ts';

/** A document that still exists, and what was found in it. It may have been classified before. */
export interface Classified {
  id: number;
  task: Task;
  analysis: Analysis;
}

function saveLabels(session: Session, results: Classified[]): Promise<void> {
  const rows = results.map(({ id, analysis: { category = null, subcategory = null, sentiment = null } }) => ({
    id,
    category,
    subcategory,
    sentiment,
  }));
  return updateMany(session, 'documents', 'id', rows);
}

/** Each stores its part of a batch's analyses, in the transaction that completes the batch. */
const SAVERS: ((session: Session, results: Classified[]) => Promise<void>)[] = [
  keepExportedLabels,
  saveLabels,
  saveProfiles,
  saveMatches,
];

/** Stores what the classify stage found, and queues the documents for their stories. */
async function finish(session: Session, given: { task: Task; analysis?: Analysis }[]): Promise<void> {
  const held = await complete(session, given);
  const existing = await existingIds(
    session,
    held.map(({ task }) => task.ref),
  );
  const results = held.flatMap(({ task, analysis }) =>
    analysis && existing.has(task.ref) ? [{ id: task.ref, task, analysis }] : [],
  );
  if (!results.length) return;
  for (const save of SAVERS) await save(session, results);
  for (const priority of Object.values(PRIORITY)) {
    const ids = results.flatMap(({ id, task }) => (task.priority === priority ? [id] : []));
    await enqueue(session, 'cluster', ids, priority);
  }
}

export const analysis = { finish: write(finish), frozen: read(isFrozen), setFrozen: write(setFrozen) };
