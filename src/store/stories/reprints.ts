import { sql } from 'kysely';
import { byPrecedence } from '../../analyze/stories/spread.ts';
import type { Placement } from '../../domain/grouping.ts';
import { inChunks, updateMany } from '../engine/bulk.ts';
import type { Session } from '../engine/session.ts';
import { DATED } from '../schema/documents.ts';

interface Copy {
  id: number;
  time: number;
  dayOnly: boolean;
  reprintOf: number | null;
}

async function loadCopies({ db }: Session, column: 'id' | 'reprint_of', ids: Iterable<number>): Promise<Copy[]> {
  const rows = await inChunks([...new Set(ids)], (chunk) =>
    db.selectFrom('documents').select(['id', 'time', 'dated', 'reprint_of']).where(column, 'in', chunk).execute(),
  );
  return rows.map(({ id, time, dated, reprint_of }) => ({
    id,
    time,
    dayOnly: dated === DATED.day,
    reprintOf: reprint_of,
  }));
}

/** The earliest of each text's given copies, by the id of its present original. */
function earliestOf(copies: Copy[]): Map<number, Copy> {
  const earliest = new Map<number, Copy>();
  for (const copy of copies.toSorted(byPrecedence).reverse()) earliest.set(copy.reprintOf ?? copy.id, copy);
  return earliest;
}

async function crown({ db }: Session, heir: number, former: number, formerStays: boolean): Promise<void> {
  await sql`update documents set reprint_of = nullif(cast(${heir} as bigint), id)
    where reprint_of = ${former} or id = ${formerStays ? former : 0}`.execute(db);
}

/** For documents that are about to go, or to say something else: the earliest reprint of each becomes the original. */
export async function releaseReprints(session: Session, ids: number[]): Promise<void> {
  const leaving = new Set(ids);
  const reprints = (await loadCopies(session, 'reprint_of', ids)).filter(({ id }) => !leaving.has(id));
  for (const [former, heir] of earliestOf(reprints)) await crown(session, heir.id, former, false);
}

/** Points copies at their originals. `again` are the documents that had been placed before, whose dates may be new. */
export async function linkReprints(session: Session, placements: Placement[], again: number[]): Promise<void> {
  const rewritten = placements.flatMap(({ id, rewritten }) => (rewritten ? id : []));
  await releaseReprints(session, rewritten);
  await updateMany(
    session,
    'documents',
    'id',
    rewritten.map((id) => ({ id, reprint_of: null })),
  );

  const pairs = placements.flatMap(({ id, copyOf }) => (copyOf ? [[id, copyOf] as const] : []));
  const known = new Map((await loadCopies(session, 'id', [...pairs.flat(), ...again])).map((copy) => [copy.id, copy]));
  const linked = pairs.flatMap(([id, copyOf]) => {
    const [copy, model] = [known.get(id), known.get(copyOf)];
    if (!copy || !model) return [];
    copy.reprintOf = model.reprintOf ?? model.id;
    return copy;
  });
  await updateMany(
    session,
    'documents',
    'id',
    linked.map(({ id, reprintOf }) => ({ id, reprint_of: reprintOf })),
  );

  // A newcomer need only be compared with the original, but a changed date may favour any copy.
  const reopened = again.map((id) => known.get(id)?.reprintOf ?? id);
  const originals = await loadCopies(session, 'id', [
    ...linked.flatMap(({ reprintOf }) => reprintOf ?? []),
    ...reopened,
  ]);
  const rivals = [...linked, ...(await loadCopies(session, 'reprint_of', reopened))];
  for (const [original, earliest] of earliestOf([...originals, ...rivals]))
    if (earliest.id !== original) await crown(session, earliest.id, original, true);
}
