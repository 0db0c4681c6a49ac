import { sql } from 'kysely';
import type { History } from '../../analyze/trends/burst.ts';
import type { Mark, Span } from '../../analyze/trends/marks.ts';
import { type Gap, isBackfill } from '../../domain/activity.ts';
import type { Sentiment } from '../../domain/document.ts';
import type { Selection } from '../../domain/selection.ts';
import { memoize } from '../../text/memo.ts';
import { DAY_MS, instantOf } from '../../text/zone.ts';
import type { Session } from '../engine/session.ts';
import { DATED } from '../schema/documents.ts';
import { slicesOf } from '../search/columns.ts';
import { facetColumn } from '../search/filters.ts';
import { planOf } from '../search/plan.ts';
import { loadGaps } from '../sources/coverage.ts';

const WEEK_MS = 7 * DAY_MS;
const MAX_DAYS = 1000;

/** A backlog has not thinned out if the weeks before its last have, on average, this many documents and this share. */
const EARLIER = { weeks: 2, documents: 3, shareOfLast: 1 / 3 };

export interface Counted extends Selection {
  /** False goes only by what was seen as it came out, as alerts do: not by files, nor by any backlog. */
  imports?: boolean;
}

/** Documents that no crawl brought, such as imports, are taken to be complete from the earliest of them on. */
async function gapBeforeFirst({ db }: Session, sourceId: number): Promise<Gap> {
  const { rows } = await sql<{ time: number }>`select time from documents
    where coalesce(source_id, 0) = ${sourceId} and dated = ${DATED.minute} order by time limit 1`.execute(db);
  return { sourceId, since: Number.NEGATIVE_INFINITY, until: rows[0]?.time ?? Date.now(), caughtUpAt: 0 };
}

/**
 * A first crawl that goes on finding documents weeks back has not run into the end of a feed, or picked stray links off a
 * front page. Its last week is taken to be whole, so the source's first gap ends a week earlier.
 */
async function withWholeWeek({ db }: Session, gap: Gap): Promise<Gap> {
  const until = gap.until - WEEK_MS;
  const { rows } = await sql<{ total: number; recent: number }>`
    select count(*) as total, count(case when time >= ${until} then 1 end) as recent from documents
    where source_id = ${gap.sourceId} and dated = ${DATED.minute}
      and time >= ${until - EARLIER.weeks * WEEK_MS} and time < ${gap.until}`.execute(db);
  const recent = Number(rows[0]?.recent);
  const weekly = (Number(rows[0]?.total) - recent) / EARLIER.weeks;
  return weekly >= Math.max(EARLIER.documents, EARLIER.shareOfLast * recent) ? { ...gap, until } : gap;
}

/** A source's backlog may stand in for the time from `backlogFrom` on. */
async function gapsBySource(session: Session, sourceIds: number[], backlogFrom: number): Promise<History['gaps']> {
  const bySource: History['gaps'] = new Map(sourceIds.map((id) => [id, []]));
  for (const gap of await loadGaps(session, sourceIds)) {
    const standsIn = gap.since === 0 && gap.caughtUpAt !== undefined && gap.until > backlogFrom;
    bySource.get(gap.sourceId)?.push(standsIn ? await withWholeWeek(session, gap) : gap);
  }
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
  const marks: Mark[] = [];
  const fetchTimes: number[] = [];
  const startOf = memoize(MAX_DAYS, (day) => instantOf(new Date(Number(day)).toISOString().slice(0, 10), timezone));
  const plan = planOf(session, { ...selection, ...span, dated: selection.dated ?? 'day' });
  for await (const slice of slicesOf(session, plan, columns)) {
    const [times, days, fetches, sources, stories, imported, tones] = slice.columns as (number | null)[][];
    for (let row = 0; row < slice.count; row++) {
      if (!imports && imported?.[row]) continue;
      const day = days?.[row] ?? null;
      fetchTimes.push(fetches?.[row] as number);
      marks.push({
        time: day === null ? (times?.[row] as number) : startOf(String(day)),
        timed: day === null,
        backfill: false,
        source: sources?.[row] ?? 0,
        story: stories?.[row] ?? undefined,
        sentiment: (tones?.[row] ?? undefined) as Sentiment | undefined,
      });
    }
  }
  const sourceIds = [...new Set(marks.map(({ source }) => source))];
  const gaps = await gapsBySource(session, sourceIds, imports ? span.from : Number.POSITIVE_INFINITY);
  for (const [at, mark] of marks.entries())
    mark.backfill = isBackfill(gaps.get(mark.source) ?? [], {
      publishedAt: mark.time,
      fetchedAt: fetchTimes[at] as number,
    });
  return { marks: marks.sort((a, b) => a.time - b.time), gaps, timezone };
}

/** How many of the selection's documents arrived in a span with no date. */
export async function countUndated(session: Session, selection: Selection, span: Span): Promise<number> {
  let total = 0;
  for await (const { count } of slicesOf(session, planOf(session, { ...selection, ...span, dated: 'none' }), []))
    total += count;
  return total;
}
