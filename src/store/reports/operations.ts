import { sql } from 'kysely';
import type { Gap } from '../../domain/activity.ts';
import { OWN } from '../../domain/monitor.ts';
import type { Selection } from '../../domain/selection.ts';
import { printQuery } from '../../query/print.ts';
import { loadTags } from '../documents/tags.ts';
import { read, type Session } from '../engine/session.ts';
import { slicesOf } from '../search/columns.ts';
import { planOf } from '../search/plan.ts';
import { isGap, loadGaps } from '../sources/coverage.ts';

async function* columnOf(session: Session, selection: Selection, name: string): AsyncGenerator<number[]> {
  for await (const { columns } of slicesOf(session, planOf(session, selection), [sql.ref(name)]))
    yield (columns[0] ?? []).filter((value) => typeof value === 'number');
}

/** The commonest first, and among equals the lowest. */
async function ranked<Value extends string | number>(batches: AsyncIterable<Value[]>): Promise<[Value, number][]> {
  const counts = new Map<Value, number>();
  for await (const batch of batches) for (const value of batch) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1));
}

async function* tagsOf(session: Session, selection: Selection): AsyncGenerator<string[]> {
  if (!(await session.db.selectFrom('tags').select('tag').limit(1).executeTakeFirst())) return;
  for await (const ids of columnOf(session, selection, 'd.id'))
    yield [...(await loadTags(session, ids)).values()].flat();
}

/** A gap is stored when it ends, so a source that is still unread has one that is not. */
async function coverage(
  session: Session,
  sourceIds: number[] | undefined,
  now: number,
): Promise<{ names: Map<number, string>; gaps: Gap[] }> {
  const all = session.db.selectFrom('sources').select(['id', 'name', 'url', 'last_collected_at', 'interval_ms']);
  const sources = await (sourceIds ? all.where('id', 'in', [0, ...sourceIds]) : all).execute();
  const open = sources.flatMap(({ id, last_collected_at, interval_ms }) => {
    const since = last_collected_at ?? 0;
    return isGap(now - since, interval_ms) ? { sourceId: id, since, until: now } : [];
  });
  // The rest of an address may hold a private feed's key.
  const names = new Map(sources.map(({ id, name, url }) => [id, name || URL.parse(url)?.host || `#${id}`]));
  return { names, gaps: [...(await loadGaps(session, sourceIds)), ...open] };
}

/** What reports need beyond search. */
export const reports = {
  coverage: read(coverage),

  /** How many of a selection are reprints, and the originals that most of them repeat. */
  reprinted: read(async (session, selection: Selection, limit: number) => {
    const counts = await ranked(columnOf(session, selection, 'd.reprint_of'));
    const total = counts.reduce((sum, [, count]) => sum + count, 0);
    return { total, originals: counts.slice(0, limit).map(([id]) => id) };
  }),

  /** A selection's commonest tags, each with the query that finds it. */
  tags: read(async (session, selection: Selection, limit: number) =>
    (await ranked(tagsOf(session, selection)))
      .slice(0, limit)
      .map(([tag, count]) => ({ tag, count, query: printQuery({ type: 'field', name: 'tag', value: tag }) })),
  ),

  /** Where the sentence begins that weighs most against a monitor's subject. */
  evidenceAt: read(async ({ db }, monitorId: number, documentId: number): Promise<number | undefined> => {
    const match = await db
      .selectFrom('matches')
      .select('evidence_at')
      .where((eb) => eb.and({ monitor_id: monitorId, party: OWN, document_id: documentId }))
      .executeTakeFirst();
    return match?.evidence_at ?? undefined;
  }),
};
