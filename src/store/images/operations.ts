import { sql } from 'kysely';
import { type Message, notFound } from '../../domain/problem.ts';
import { fromJson, toJson } from '../engine/rows.ts';
import { read, write } from '../engine/session.ts';

export interface Picture {
  type: string;
  body: Uint8Array;
}

/** A document's lead image, and what came of fetching it. */
export interface LeadImage {
  id: number;
  url: string;
  attempts: number;
  fetchedAt?: number;
  picture?: Picture;
  error?: Message;
  /** When to try again without being asked. */
  dueAt?: number;
}

export const images = {
  get: read(async ({ db }, id: number): Promise<LeadImage> => {
    const row = await db
      .selectFrom('contents')
      // What was kept for another address is of no use, once the publisher has changed the image.
      .leftJoin('images', (join) => join.onRef('images.id', '=', 'contents.id').onRef('images.url', '=', 'image'))
      .select(['image', 'attempts', 'fetched_at', 'error', 'type', 'body'])
      .where('contents.id', '=', id)
      .executeTakeFirst();
    if (!row?.image) throw notFound({ en: 'image', zh: '图片' });
    const { image, attempts, fetched_at, error, type, body } = row;
    const picture = type && body ? { type, body } : undefined;
    return {
      id,
      url: image,
      attempts: attempts ?? 0,
      fetchedAt: fetched_at ?? undefined,
      picture,
      error: fromJson(error),
    };
  }),

  /** Those that have been wanted longest. */
  due: read(
    ({ db }, limit: number): Promise<LeadImage[]> =>
      db
        .selectFrom('images')
        .select(['id', 'url', 'attempts'])
        .where('due_at', '<=', Date.now())
        .orderBy('due_at')
        .limit(limit)
        .execute(),
  ),

  /** Keeps nothing if the document has gone meanwhile. */
  put: write(async ({ db, dialect }, { id, url, attempts, picture, error, dueAt }: LeadImage): Promise<void> => {
    const document = db.selectFrom('documents').select('id').where('id', '=', id);
    if (!(await (dialect === 'postgres' ? document.forKeyShare() : document).executeTakeFirst())) return;
    const row = {
      url,
      attempts,
      due_at: dueAt ?? null,
      fetched_at: Date.now(),
      error: toJson(error),
      type: picture?.type ?? null,
      body: picture?.body ?? null,
    };
    await db
      .insertInto('images')
      .values({ id, ...row })
      .onConflict((conflict) =>
        conflict.column('id').doUpdateSet(row).where(sql<boolean>`images.type is null or images.url <> excluded.url`),
      )
      .execute();
  }),
};
