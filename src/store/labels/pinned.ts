import { type Category, findNamed } from '../../domain/category.ts';
import type { Corrections, Edits } from '../../domain/document.ts';
import type { LabelCorrections, Labels } from '../../domain/model.ts';
import { notFound, Problem } from '../../domain/problem.ts';
import type { SourceOptions } from '../../domain/source.ts';
import { PRIORITY } from '../../domain/task.ts';
import { parseTime } from '../../text/dates/index.ts';
import { announceChanges } from '../documents/announce.ts';
import { loadCorrections, saveCorrections } from '../documents/corrections.ts';
import { editDocument } from '../documents/revise.ts';
import { inChunks, updateMany } from '../engine/bulk.ts';
import type { Session } from '../engine/session.ts';
import { categoryNamed, listCategories } from './categories.ts';

/** The category that each document's source has fixed, where it has. */
export async function fixedCategories(session: Session, ids: number[]): Promise<Map<number, string>> {
  const { db } = session;
  const rows = await inChunks(ids, (chunk) =>
    db
      .selectFrom('documents')
      .innerJoin('sources', 'sources.id', 'documents.source_id')
      .select(['documents.id', 'sources.options'])
      .where('documents.id', 'in', chunk)
      .where('sources.options', 'like', '%"category"%')
      .execute(),
  );
  const catalogue = rows.length ? await listCategories(session) : [];
  return new Map(
    rows.flatMap(({ id, options }) => {
      const { category }: SourceOptions = JSON.parse(options);
      // It may have been removed since.
      return category && catalogue.some(({ code }) => code === category) ? [[id, category]] : [];
    }),
  );
}

/** The labels that no model decides: a user's correction, or else a source's fixed category. */
export async function pinnedLabels(session: Session, ids: number[]): Promise<Map<number, Labels>> {
  const fixed = await fixedCategories(session, ids);
  const pinned = new Map<number, Labels>([...fixed].map(([id, category]) => [id, { category }]));
  for (const [id, { category = fixed.get(id), subcategory, sentiment }] of await loadCorrections(session, ids))
    pinned.set(id, { category, subcategory, sentiment });
  return pinned;
}

/** A subcategory brings its category with it, and a category alone leaves the subcategory to the model. */
function resolve(catalogue: Category[], { category, subcategory }: LabelCorrections): LabelCorrections {
  const named = category ? categoryNamed(catalogue, category) : undefined;
  if (!subcategory)
    return category === undefined ? { subcategory } : { category: named?.code ?? null, subcategory: null };
  for (const { code, subcategories } of named ? [named] : catalogue) {
    const found = findNamed(subcategories, subcategory);
    if (found) return { category: code, subcategory: found.code };
  }
  throw new Problem('invalid', {
    en: `There is no subcategory ${subcategory}${named ? ` in ${named.code}` : ''}.`,
    zh: `${named ? `${named.name.zh}下` : ''}没有 ${subcategory} 这个子类。`,
  });
}

/** A correction shows at once. The document is then analysed again, which brings its monitors and story up to date. */
async function correctLabels(session: Session, id: number, given: LabelCorrections): Promise<void> {
  const { db } = session;
  const before = await db.selectFrom('documents').select('category').where('id', '=', id).executeTakeFirst();
  if (!before) throw notFound({ en: 'document', zh: '文章' });
  const changes = Object.entries({ ...resolve(await listCategories(session), given), sentiment: given.sentiment });
  if (changes.every(([, value]) => value === undefined)) return;
  const set: Labels = Object.fromEntries(changes.filter(([, value]) => value));
  const takenBack = changes.filter(([, value]) => value === null).map(([field]) => field as keyof Labels);
  // First, as it voids the lease of any batch that is labelling this document without knowing of the correction.
  await announceChanges(session, [id], PRIORITY.fresh);
  await saveCorrections(session, id, set);
  if (takenBack.length)
    await db.deleteFrom('corrections').where('document_id', '=', id).where('field', 'in', takenBack).execute();
  const moved = set.category !== undefined && set.category !== before.category;
  if (Object.keys(set).length)
    await updateMany(session, 'documents', 'id', [{ id, ...(moved && { subcategory: null }), ...set }]);
}

/** A user's corrections to one document, all or none. `timezone` places a time that names no zone. */
export async function correctDocument(
  session: Session,
  id: number,
  given: LabelCorrections & Edits,
  timezone: string,
): Promise<void> {
  const { title, text, published: written } = given;
  const time = written ? parseTime(written, { now: Date.now(), zone: timezone }) : undefined;
  if (written && (!time || time.ambiguous))
    throw new Problem('invalid', {
      en: `"${written}" is not a clear time: write it as 2024-03-05 or 2024-03-05 14:30.`,
      zh: `“${written}”不是明确的时间：请写成 2024-03-05 或 2024-03-05 14:30。`,
    });
  await correctLabels(session, id, given);
  await editDocument(session, id, { title, text, published: written === null ? null : time?.published }, timezone);
}

export async function correctedFields(session: Session, id: number): Promise<(keyof Corrections)[]> {
  return Object.keys((await loadCorrections(session, [id])).get(id) ?? {}) as (keyof Corrections)[];
}
