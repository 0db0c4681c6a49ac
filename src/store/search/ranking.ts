import { sql } from 'kysely';
import type { Paged } from '../../domain/document.ts';
import type { Selection } from '../../domain/selection.ts';
import type { CompiledQuery, Condition } from '../../query/compile.ts';
import { relevance } from '../../query/relevance.ts';
import { subjectOf } from '../../query/subject.ts';
import { loadDocuments } from '../documents/load.ts';
import type { Session } from '../engine/session.ts';
import { readCursor, writeCursor } from './cursor.ts';
import type { PageRequest } from './paging.ts';
import { type Plan, planOf } from './plan.ts';
import type { Position } from './stretch.ts';
import { walk } from './walk.ts';

/** Scoring reads the text, so matches are ranked in blocks of this many, newest block first. */
const BLOCK = 300;

/** The documents with a wanted term in the title, and then the others. */
function tiersOf(query: CompiledQuery): CompiledQuery[] {
  const inTitle: Condition = { type: 'or', children: query.wanted.map((pattern) => ({ ...pattern, inTitle: true })) };
  return [inTitle, { type: 'not', child: inTitle } as const].map((tier) => ({
    ...query,
    condition: { type: 'and', children: [query.condition, tier] },
  }));
}

async function rank(session: Session, { query }: Plan, block: Position[]): Promise<number[]> {
  const documents = await loadDocuments(
    session,
    block.map(({ id }) => id),
  );
  const scored = documents.map((document) => ({ id: document.id, score: relevance(query, subjectOf(document)) }));
  return scored.sort((a, b) => b.score - a.score).map(({ id }) => id);
}

async function lastId({ db }: Session): Promise<number> {
  const { id } = await db
    .selectFrom('documents')
    .select(db.fn.max<number | null>('id').as('id'))
    .executeTakeFirstOrThrow();
  return id ?? 0;
}

/** Its cursor holds the last id at the first page, since a later arrival would shift the blocks. */
export async function pageByRelevance(
  session: Session,
  selection: Selection,
  query: CompiledQuery,
  { limit, cursor }: PageRequest,
): Promise<Paged<number>> {
  let [last = 0, tier = 0, time = 0, id = 0, skip = 0] = cursor
    ? readCursor(cursor, 'relevance', 5)
    : [await lastId(session)];
  const tiers = tiersOf(query);
  const items: number[] = [];
  for (let next = tiers[tier]; next; next = tiers[tier]) {
    const whole = planOf(session, selection, next);
    const plan: Plan = { ...whole, maybe: (scope) => sql`${whole.maybe(scope)} and d.id + 0 <= ${last}` };
    const block = await walk(session, plan, 'newest', id ? { time, id } : undefined, BLOCK);
    const room = limit - items.length;
    items.push(...(room ? await rank(session, plan, block) : []).slice(skip, skip + room));
    if (block.length > skip + room)
      return { items, cursor: writeCursor('relevance', [last, tier, time, id, skip + room]) };
    const end = block[BLOCK - 1];
    [tier, time, id, skip] = end ? [tier, end.time, end.id, 0] : [tier + 1, 0, 0, 0];
  }
  return { items };
}
