import { notFound } from '../../domain/problem.ts';
import { PRIORITY } from '../../domain/task.ts';
import { lowerAscii } from '../../query/fields.ts';
import { inChunks } from '../engine/bulk.ts';
import { read, type Session, write } from '../engine/session.ts';
import { announceChanges } from './announce.ts';
import { existingIds } from './existing.ts';

/** The tags of those documents that have any. */
export async function loadTags({ db }: Session, ids: number[]): Promise<Map<number, string[]>> {
  const rows = await inChunks(ids, (chunk) =>
    db.selectFrom('tags').selectAll().where('document_id', 'in', chunk).orderBy('tag').execute(),
  );
  const byId = new Map<number, string[]>();
  for (const { document_id, tag } of rows) byId.getOrInsert(document_id, []).push(tag);
  return byId;
}

/** `tag:` ignores ASCII case, so tags are kept in one. */
async function change(session: Session, ids: number[], add: string[], remove: string[]): Promise<void> {
  const { db } = session;
  if ((await existingIds(session, ids)).size < new Set(ids).size) throw notFound({ en: 'document', zh: '文章' });
  if (remove.length)
    await db.deleteFrom('tags').where('document_id', 'in', ids).where('tag', 'in', remove.map(lowerAscii)).execute();
  await inChunks(
    ids.flatMap((id) => add.map((tag) => ({ document_id: id, tag: lowerAscii(tag) }))),
    (chunk) =>
      db
        .insertInto('tags')
        .values(chunk)
        .onConflict((conflict) => conflict.doNothing())
        .execute(),
  );
  // Monitors may ask for a tag.
  await announceChanges(session, ids, PRIORITY.fresh);
}

export const tags = {
  change: write(change),
  of: read(async (session, id: number): Promise<string[]> => (await loadTags(session, [id])).get(id) ?? []),

  /** The most used first. */
  list: read(
    ({ db }, limit: number): Promise<{ tag: string; count: number }[]> =>
      db
        .selectFrom('tags')
        .select(['tag', db.fn.countAll<number>().as('count')])
        .groupBy('tag')
        .orderBy('count', 'desc')
        .orderBy('tag')
        .limit(limit)
        .execute(),
  ),
};
