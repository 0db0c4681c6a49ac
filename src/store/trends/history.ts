import { sql } from 'kysely';
import type { History } from '../../analyze/trends/burst.ts';
import type { Mark, Span } from '../../analyze/trends/marks.ts';
import { type Gap, isBackfill } from '../../domain/activity.ts';
import type { Sentiment } from '../../domain/document.ts';
import type { Selection } from '../../domain/selection.ts';
import { instantOf } from '../../text/zone.ts';
import type { Session } from '../engine/session.ts';
import { DATED } from '../schema/documents.ts';
import { slicesOf } from '../search/columns.ts';
import { facetColumn } from '../search/filters.ts';
import { planOf } from '../search/plan.ts';
import { loadGaps } from '../sources/coverage.ts';

export interface Counted extends Selection {
  /** False leaves out what came from files, as alerts do. */
  imports?: boolean;
}

/** Documents that no crawl brought, such as imports, are taken to be complete from the earliest of them on. */
async function gapBeforeFirst({ db }: Session, sourceId: number): Promise<Gap> {
  const { rows } = await sql<{ time: number }>`select time from documents
    where coalesce(source_id, 0) = ${sourceId} and dated = ${DATED.minute} order by time limit 1`.execute(db);
  return { sourceId, since: Number.NEGATIVE_INFINITY, until: rows[0]?.time ?? Date.now(), caughtUpAt: 0 };
}

async function gapsBySource(session: Session, sourceIds: number[]): Promise<History['gaps']> {
  const bySource: History['gaps'] = new Map(sourceIds.map((id) => [id, []]));
  for (const gap of await loadGaps(session, sourceIds)) bySource.get(gap.sourceId)?.push(gap);
  for (const [id, gaps] of bySource) if (!gaps.length) gaps.push(await gapBeforeFirst(session, id));
  return bySource;
}

/** The selection's dated documents that were published in a span, which stands in for the selection's own period. */
export async function loadHistory(session: Session, selection: Counted, span: Span): Promise<History> {
  const { timezone, imports = true } = selection;
  const columns = [
    ...['time', 'day', 'fetched_at', 'source_id', 'story', 'imported'].map((name) => sql.ref(`d.${name}`)),
    facetColumn('sentiment', selection),
  ];
  const rows: (Omit<Mark, 'backfill'> & { fetchedAt: number })[] = [];
  const plan = planOf(session, { ...selection, ...span, dated: selection.dated ?? 'day' });
  for await (const slice of slicesOf(session, plan, columns)) {
    const [times, days, fetches, sources, stories, imported, tones] = slice.columns as (number | null)[][];
    for (let row = 0; row < slice.count; row++) {
      if (!imports && imported?.[row]) continue;
      const day = days?.[row] ?? null;
      rows.push({
        time: day === null ? (times?.[row] as number) : instantOf(new Date(day).toISOString().slice(0, 10), timezone),
        timed: day === null,
        fetchedAt: fetches?.[row] as number,
        source: sources?.[row] ?? 0,
        story: stories?.[row] ?? undefined,
        sentiment: (tones?.[row] ?? undefined) as Sentiment | undefined,
      });
    }
  }
  const gaps = await gapsBySource(session, [...new Set(rows.map(({ source }) => source))]);
  const marks = rows.map(({ fetchedAt, ...mark }) => ({
    ...mark,
    backfill: isBackfill(gaps.get(mark.source) ?? [], { publishedAt: mark.time, fetchedAt }),
  }));
  return { marks: marks.sort((a, b) => a.time - b.time), gaps, timezone };
}

/** How many of the selection's documents arrived in a span with no date. */
export async function countUndated(session: Session, selection: Selection, span: Span): Promise<number> {
  let total = 0;
  for await (const { count } of slicesOf(session, planOf(session, { ...selection, ...span, dated: 'none' }), []))
    total += count;
  return total;
}
