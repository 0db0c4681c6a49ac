import { absorb } from '../../analyze/stories/centroid.ts';
import { notFound, Problem } from '../../domain/problem.ts';
import { carryKeys } from '../alerts/moved.ts';
import { inChunks } from '../engine/bulk.ts';
import type { Session } from '../engine/session.ts';
import { centroidFrom, saveCentroids } from './centroids.ts';
import { announcePlaces } from './commit.ts';
import { lockHead, putHead } from './head.ts';
import { applyMerges, standingIds } from './merge.ts';

export const noSuchStory = (): Problem => notFound({ en: 'story', zh: '话题' });

async function standingId(session: Session, id: number): Promise<number> {
  const standing = (await standingIds(session, [id])).get(id);
  if (!standing) throw noSuchStory();
  return standing;
}

async function markCurated({ db }: Session, ids: number[]): Promise<void> {
  await db.updateTable('stories').set({ curated: 1 }).where('id', 'in', ids).execute();
}

/** Makes stories part of another, and returns its id. A new epoch has every process load the stories again. */
export async function mergeStories(session: Session, target: number, others: number[]): Promise<number> {
  const head = await lockHead(session);
  const into = await standingId(session, target);
  const ids = new Set([into]);
  for (const id of others) ids.add(await standingId(session, id));
  if (ids.size === 1) return into;
  const rows = await session.db
    .selectFrom('centroids')
    .selectAll()
    .where('story', 'in', [...ids])
    .orderBy('story')
    .execute();
  const [whole, ...parts] = rows.map(centroidFrom);
  if (whole) {
    for (const part of parts) absorb(whole, part);
    await saveCentroids(session, [{ ...whole, id: into, touched: head.clock }]);
  }
  await applyMerges(
    session,
    [...ids].slice(1).map((from) => ({ from, into })),
  );
  await markCurated(session, [into]);
  await putHead(session, { ...head, epoch: head.epoch + 1 });
  const moved = await session.db.selectFrom('documents').select('id').where('story', '=', into).limit(100).execute();
  session.emit({ type: 'documents', ids: moved.map(({ id }) => id) });
  return into;
}

/** A document with what goes wherever it does: its reprints, and the rest of its thread. */
async function companyOf({ db }: Session, id: number): Promise<{ story: number; ids: number[] }> {
  const document = await db
    .selectFrom('documents')
    .innerJoin('contents', 'contents.id', 'documents.id')
    .select(['story', 'thread'])
    .where('documents.id', '=', id)
    .executeTakeFirst();
  if (!document) throw notFound({ en: 'document', zh: '文章' });
  if (document.story === null) {
    throw new Problem('conflict', {
      en: 'This document has not been analysed yet: try again in a moment.',
      zh: '该文章尚未完成分析，请稍后再试。',
    });
  }
  const reprints = await db.selectFrom('documents').select('id').where('reprint_of', '=', id).execute();
  const posts = await db
    .selectFrom('contents')
    .innerJoin('placements', 'document_id', 'id')
    .select('id')
    .where('thread', '=', document.thread ?? '')
    .execute();
  return { story: document.story, ids: [...new Set([id, ...[...reprints, ...posts].map((row) => row.id)])] };
}

/** Moves a document to a story, or to a new one, for good. Returns that story's id. */
export async function moveDocument(session: Session, id: number, target?: number): Promise<number> {
  const { db } = session;
  const head = await lockHead(session);
  const { story: from, ids } = await companyOf(session, id);
  const into = target ? await standingId(session, target) : head.lastStory + 1;
  if (!target) await db.insertInto('stories').values({ id: into, merged_into: null }).execute();
  await inChunks(ids, async (chunk) => {
    await db.updateTable('documents').set({ story: into }).where('id', 'in', chunk).execute();
    return db.updateTable('placements').set({ pinned: 1 }).where('document_id', 'in', chunk).execute();
  });
  await markCurated(session, [from, into]);
  const left = await db.selectFrom('documents').select('id').where('story', '=', from).limit(1).executeTakeFirst();
  if (!left) await applyMerges(session, [{ from, into }]);
  else if (from !== into) await carryKeys(session, { from, into }, ids);
  await putHead(session, { ...head, epoch: head.epoch + 1, lastStory: Math.max(into, head.lastStory) });
  await announcePlaces(
    session,
    ids.map((each) => ({ id: each, first: false, fresh: false })),
  );
  return into;
}
