import { sql } from 'kysely';
import type { Paged } from '../../domain/document.ts';
import { inChunks } from '../engine/bulk.ts';
import type { Session } from '../engine/session.ts';
import { tableOf } from '../monitors/selecting.ts';
import type { PageRequest } from './paging.ts';
import type { Plan } from './plan.ts';
import { rangesOf } from './stretch.ts';
import { recheck } from './subjects.ts';

/** Reading goes on until a page is half full, or this many times: in a flood of reprints it may stay empty. */
const MAX_READS = 25;

/** Those of the documents that the plan selects. */
function selectedAmong(session: Session, plan: Plan, ids: number[]): Promise<number[]> {
  return inChunks(ids, async (chunk) => {
    const scope = { ranges: rangesOf(chunk), walking: true };
    const { rows } = await sql<{ id: number }>`
      select d.id from ${tableOf(plan, scope)}
      where d.id in (${sql.join(chunk)}) and ${plan.maybe(scope)}`.execute(session.db);
    const found = rows.map(({ id }) => id);
    return plan.sure ? recheck(session, plan, found) : found;
  });
}

/** Each copy of the texts that these documents have, originals first and then by arrival. */
async function copiesOf({ db }: Session, ids: number[]): Promise<{ id: number; original: number }[]> {
  const columns = ['id', sql<number>`coalesce(reprint_of, id)`.as('original')] as const;
  const own = await inChunks(ids, (chunk) =>
    db.selectFrom('documents').select(columns).where('id', 'in', chunk).execute(),
  );
  const originals = [...new Set(own.map(({ original }) => original))];
  const reprints = await inChunks(originals, (chunk) =>
    db.selectFrom('documents').select(columns).where('reprint_of', 'in', chunk).orderBy('id').execute(),
  );
  return [...originals.map((id) => ({ id, original: id })), ...reprints];
}

/** The first selected copy of each text, with the number of other selected copies. */
async function foremostOf(session: Session, plan: Plan, ids: number[]): Promise<Map<number, number>> {
  const copies = await copiesOf(session, ids);
  const unknown = copies.map(({ id }) => id).filter((id) => !ids.includes(id));
  const selected = new Set([...ids, ...(await selectedAmong(session, plan, unknown))]);
  const texts = new Map<number, [foremost: number, others: number]>();
  for (const { id, original } of copies.filter(({ id }) => selected.has(id))) {
    const [foremost, others] = texts.get(original) ?? [id, -1];
    texts.set(original, [foremost, others + 1]);
  }
  return new Map(texts.values());
}

/**
 * A page on which each text stands once: as its original or, if that is not selected, as its first reprint that is.
 * Folding hides nothing from a count, which is the listed documents plus those folded under them.
 */
export async function foldedPage(
  session: Session,
  plan: Plan,
  { limit, cursor }: PageRequest,
  readPage: (request: PageRequest) => Promise<Paged<number>>,
): Promise<Paged<number> & { folded: Map<number, number> }> {
  const folded = new Map<number, number>();
  let next = cursor;
  for (let reads = 0; reads < MAX_READS && folded.size < limit / 2 && (next || !reads); reads++) {
    const page = await readPage({ limit: limit - folded.size, cursor: next });
    const foremost = await foremostOf(session, plan, page.items);
    for (const id of page.items.filter((id) => foremost.has(id))) folded.set(id, foremost.get(id) ?? 0);
    next = page.cursor;
  }
  return { items: [...folded.keys()], cursor: next, folded };
}
