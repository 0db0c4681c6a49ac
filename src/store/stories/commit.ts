import type { Placed } from '../../domain/analysis.ts';
import type { Assignment, Placement } from '../../domain/grouping.ts';
import { PRIORITY, type Task } from '../../domain/task.ts';
import { existingIds } from '../documents/existing.ts';
import { inChunks, updateMany } from '../engine/bulk.ts';
import type { Session } from '../engine/session.ts';
import { complete } from '../tasks/enqueue.ts';
import { holdDuty } from '../tasks/workers.ts';
import { bytesOf } from './bytes.ts';
import { dropCentroids, saveCentroids } from './centroids.ts';
import { AFTER_PLACING } from './followers.ts';
import { lockHead, putHead } from './head.ts';
import { applyMerges } from './merge.ts';
import { linkReprints } from './reprints.ts';

async function giveBack({ db, emit }: Session, tasks: Task[]): Promise<false> {
  for (const { id, token, priority } of tasks) {
    const free = db
      .updateTable('tasks')
      .set({ worker: null, token: null })
      .where('id', '=', id)
      .where('token', '=', token);
    if (await free.returning('id').executeTakeFirst()) emit({ type: 'tasks', queue: 'cluster', priority, ids: [id] });
  }
  return false;
}

async function saveStories(session: Session, { from, head, changed, retired, frequencies }: Assignment): Promise<void> {
  const { db } = session;
  const begun = Array.from({ length: head.lastStory - from.lastStory }, (_, i) => ({ id: from.lastStory + i + 1 }));
  await inChunks(begun, (chunk) => db.insertInto('stories').values(chunk).execute());
  await dropCentroids(session, retired);
  await saveCentroids(session, changed);
  const { whole, data } = frequencies;
  if (whole) await db.deleteFrom('frequencies').execute();
  if (data.length)
    await db
      .insertInto('frequencies')
      .values({ clock: head.clock, whole: Number(whole), data: bytesOf(data) })
      .execute();
  await putHead(session, head);
}

async function savePlacements(session: Session, placements: Placement[]): Promise<void> {
  const now = Date.now();
  await updateMany(
    session,
    'documents',
    'id',
    placements.map(({ id, story, keywords }) => ({
      id,
      story,
      keywords: JSON.stringify(keywords.map(({ word }) => word)),
      analyzed_at: now,
    })),
  );
  const rows = placements.map(({ id, digest, keywords, print, doubtful }) => ({
    document_id: id,
    digest,
    counts: JSON.stringify(keywords.map(({ count }) => count)),
    doubtful: Number(doubtful),
    print: print ? bytesOf(print) : null,
  }));
  await inChunks(rows, (chunk) =>
    session.db
      .insertInto('placements')
      .values(chunk)
      .onConflict((conflict) =>
        conflict.column('document_id').doUpdateSet(({ ref }) => ({
          digest: ref('excluded.digest'),
          counts: ref('excluded.counts'),
          doubtful: ref('excluded.doubtful'),
          print: ref('excluded.print'),
        })),
      )
      .execute(),
  );
}

/** Tells whatever follows stories where these documents now are. */
export async function announcePlaces(
  session: Session,
  documents: Pick<Placed, 'id' | 'first' | 'fresh'>[],
): Promise<void> {
  const ids = documents.map(({ id }) => id);
  const rows = await inChunks(ids, (chunk) =>
    session.db.selectFrom('documents').select(['id', 'story', 'reprint_of']).where('id', 'in', chunk).execute(),
  );
  const byId = new Map(rows.map((row) => [row.id, row]));
  const placed = documents.flatMap((document): Placed[] => {
    const row = byId.get(document.id);
    return row?.story ? [{ ...document, story: row.story, reprintOf: row.reprint_of ?? undefined }] : [];
  });
  if (!placed.length) return;
  for (const follow of AFTER_PLACING) await follow(session, placed);
  session.emit({ type: 'documents', ids });
}

/**
 * Stores a batch's assignment, if its worker still has the duty and the stories are as it believed. Otherwise its tasks
 * go back to the queue, and the answer is false.
 */
export async function commit(
  session: Session,
  worker: string,
  tasks: Task[],
  assignment: Assignment,
): Promise<boolean> {
  if (!(await holdDuty(session, worker, 'cluster'))) return giveBack(session, tasks);
  const { clock, epoch } = await lockHead(session);
  if (clock !== assignment.from.clock || epoch !== assignment.from.epoch) return giveBack(session, tasks);
  const held = await complete(
    session,
    tasks.map((task) => ({ task })),
  );
  if (!held.length) return false;

  // A document whose task is no longer held was edited meanwhile. It is placed as it was, and then comes again.
  const existing = await existingIds(
    session,
    assignment.placements.map(({ id }) => id),
  );
  const placements = assignment.placements.filter(({ id }) => existing.has(id));
  await inChunks(
    held.map(({ task }) => task.ref),
    (chunk) => session.db.deleteFrom('profiles').where('document_id', 'in', chunk).execute(),
  );
  await saveStories(session, assignment);
  await applyMerges(session, assignment.merges);
  await savePlacements(session, placements);
  await linkReprints(
    session,
    placements,
    placements.flatMap(({ id, first }) => (first ? [] : id)),
  );
  const fresh = new Set(tasks.flatMap(({ ref, priority }) => (priority === PRIORITY.fresh ? ref : [])));
  await announcePlaces(
    session,
    placements.map(({ id, first }) => ({ id, first, fresh: fresh.has(id) })),
  );
  return true;
}
