import type { SourceOptions } from '../../domain/source.ts';
import type { Arrival } from '../documents/rows.ts';
import { inChunks } from '../engine/bulk.ts';
import type { Session } from '../engine/session.ts';

/** Has these documents' lead images fetched soon, rather than on first view. Those with none are passed over. */
export async function wantImages({ db }: Session, documentIds: number[]): Promise<void> {
  const due_at = Date.now();
  await inChunks(documentIds, async (chunk) => {
    const pictured = db.selectFrom('contents').select(['id', 'image']).where('id', 'in', chunk).orderBy('id');
    const rows = (await pictured.execute()).flatMap(({ id, image }) => (image ? { id, url: image, due_at } : []));
    if (!rows.length) return [];
    return db
      .insertInto('images')
      .values(rows)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  });
}

/** The same for new documents whose source asks for it. */
export async function wantSourceImages(
  session: Session,
  stored: ({ id: number } & Pick<Arrival, 'document' | 'sourceId'>)[],
): Promise<void> {
  const pictured = stored.flatMap(({ id, document, sourceId }) => (document.image && sourceId ? { id, sourceId } : []));
  const sources = await inChunks([...new Set(pictured.map(({ sourceId }) => sourceId))], (chunk) =>
    session.db.selectFrom('sources').select(['id', 'options']).where('id', 'in', chunk).execute(),
  );
  const asking = new Set(
    sources.filter(({ options }) => (JSON.parse(options) as SourceOptions).images).map(({ id }) => id),
  );
  await wantImages(
    session,
    pictured.flatMap(({ id, sourceId }) => (asking.has(sourceId) ? id : [])),
  );
}
