import type { Corrections } from '../../domain/document.ts';
import { inChunks } from '../engine/bulk.ts';
import type { Session } from '../engine/session.ts';

/** What users have set by hand. No later reading or analysis may undo it. */
export async function loadCorrections({ db }: Session, ids: number[]): Promise<Map<number, Corrections>> {
  const rows = await inChunks(ids, (chunk) =>
    db.selectFrom('corrections').selectAll().where('document_id', 'in', chunk).execute(),
  );
  const byId = new Map<number, Corrections>();
  for (const { document_id, field, value } of rows)
    byId.set(document_id, { ...byId.get(document_id), [field]: JSON.parse(value) });
  return byId;
}

export async function saveCorrections({ db }: Session, id: number, corrections: Corrections): Promise<void> {
  for (const [field, given] of Object.entries(corrections) as [keyof Corrections, unknown][]) {
    if (given === undefined) continue;
    const row = { value: JSON.stringify(given), corrected_at: Date.now() };
    await db
      .insertInto('corrections')
      .values({ document_id: id, field, ...row })
      .onConflict((conflict) => conflict.columns(['document_id', 'field']).doUpdateSet(row))
      .execute();
  }
}
