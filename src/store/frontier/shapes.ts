import { sql } from 'kysely';
import type { Link } from '../../domain/frontier.ts';
import type { Session } from '../engine/session.ts';
import { reconsiderLater } from './revisit.ts';

/** A pattern is left alone once so many of its addresses gave nothing, and none gave anything. */
const USELESS_TO_SHUN = 5;

export interface Lesson {
  sourceId: number;
  shape: string;
  useful: boolean;
}

/** Counts what addresses of each pattern gave. Returns those that still waited under a pattern that has proved useless. */
export async function learnShapes(session: Session, lessons: Lesson[]): Promise<{ sourceId: number; url: string }[]> {
  const sums = new Map<string, { source_id: number; shape: string; useful: number; useless: number }>();
  for (const { sourceId, shape, useful } of lessons) {
    const sum = sums.getOrInsert(`${sourceId} ${shape}`, { source_id: sourceId, shape, useful: 0, useless: 0 });
    sum[useful ? 'useful' : 'useless']++;
  }
  if (!sums.size) return [];
  const totals = await session.db
    .insertInto('url_shapes')
    .values([...sums.values()])
    .onConflict((conflict) =>
      conflict.columns(['source_id', 'shape']).doUpdateSet({
        useful: sql`url_shapes.useful + excluded.useful`,
        useless: sql`url_shapes.useless + excluded.useless`,
      }),
    )
    .returningAll()
    .execute();
  const shunned: { sourceId: number; url: string }[] = [];
  for (const { source_id, shape, useful, useless } of totals) {
    if (useful || useless < USELESS_TO_SHUN) continue;
    const { rows } = await sql<{ id: number; url: string }>`update urls set state = 'dropped'
      where source_id = ${source_id} and state in ('held', 'queued') and shape = ${shape} returning id, url`.execute(
      session.db,
    );
    // If one of them gives something then, the pattern is trusted again.
    await reconsiderLater(
      session,
      rows.map(({ id }) => id),
    );
    shunned.push(...rows.map(({ url }) => ({ sourceId: source_id, url })));
  }
  return shunned;
}

/** The links whose pattern the source has learnt to leave alone. */
export async function shunnedAmong({ db }: Session, sourceId: number, links: Link[]): Promise<Set<Link>> {
  if (!links.some((link) => link.shape)) return new Set();
  const { rows } = await sql<{ shape: string }>`select shape from url_shapes
    where source_id = ${sourceId} and useful = 0 and useless >= ${USELESS_TO_SHUN}`.execute(db);
  const shapes = new Set<string | undefined>(rows.map(({ shape }) => shape));
  return new Set(links.filter(({ shape }) => shapes.has(shape)));
}
