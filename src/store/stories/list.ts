import { sql } from 'kysely';
import type { Paged, Sentiment } from '../../domain/document.ts';
import type { Selection } from '../../domain/selection.ts';
import type { StoryBrief, StoryItem, StoryOrder } from '../../domain/story.ts';
import { HOUR_MS } from '../../text/zone.ts';
import type { Session } from '../engine/session.ts';
import { slicesOf } from '../search/columns.ts';
import { readCursor, writeCursor } from '../search/cursor.ts';
import { facetColumn } from '../search/filters.ts';
import { planOf } from '../search/plan.ts';
import { loadBriefs } from './briefs.ts';

/** For `hot`, a document counts half as much with each of these that passes. */
const HALF_LIFE_MS = 12 * HOUR_MS;
const ACTIVITY_STEPS = 16;

export interface StoryListOptions {
  order?: StoryOrder;
  /** Leaves out stories with fewer selected documents. */
  minDocuments?: number;
  limit?: number;
  cursor?: string;
}

interface Standing {
  id: number;
  documents: number;
  negative: number;
  last: number;
  /** Its documents' worth at the time `last`. */
  heat: number;
}

const MEASURES: Record<StoryOrder, (story: Standing) => number> = {
  hot: ({ heat, last }) => Math.log2(heat) + last / HALF_LIFE_MS,
  largest: ({ documents }) => documents,
  newest: ({ last }) => last,
  negative: ({ negative }) => negative,
};

const columnsOf = (...names: string[]): ReturnType<typeof sql.ref>[] => names.map((name) => sql.ref(`d.${name}`));

async function standingsOf(session: Session, selection: Selection): Promise<Standing[]> {
  const standings = new Map<number, Standing>();
  const wanted = [...columnsOf('story', 'time'), facetColumn('sentiment', selection)];
  const now = Date.now();
  for await (const { count, columns } of slicesOf(session, planOf(session, selection), wanted)) {
    const [stories, times, tones] = columns as [(number | null)[], number[], Sentiment[]];
    for (let row = 0; row < count; row++) {
      const [id, time] = [stories[row], Math.min(now, times[row] as number)];
      if (!id) continue;
      const story = standings.get(id) ?? { id, documents: 0, negative: 0, last: time, heat: 0 };
      if (!story.documents++) standings.set(id, story);
      if (tones[row] === 'negative') story.negative++;
      const faded = 2 ** (-Math.abs(time - story.last) / HALF_LIFE_MS);
      story.heat = time > story.last ? story.heat * faded + 1 : story.heat + faded;
      story.last = Math.max(story.last, time);
    }
  }
  return [...standings.values()];
}

type Row = [story: number, time: number, dated: number, site: string | null, tone: Sentiment | null, of: number | null];

function itemOf(brief: StoryBrief, rows: Row[]): StoryItem {
  const dated = rows.filter((row) => row[2]).map((row) => row[1]);
  const times = (dated.length ? dated : rows.map((row) => row[1])).sort((a, b) => a - b);
  const [first = 0, last = 0] = [times[0], times.at(-1)];
  const activity = new Array<number>(ACTIVITY_STEPS).fill(0);
  for (const time of dated) (activity[Math.floor((ACTIVITY_STEPS * (time - first)) / (last - first + 1))] as number)++;
  const tone = { negative: 0, neutral: 0, positive: 0 };
  for (const row of rows) if (row[4]) tone[row[4]]++;
  const sites = new Set(rows.flatMap((row) => row[3] ?? [])).size;
  const reprints = rows.filter((row) => row[5]).length;
  return { ...brief, documents: rows.length, reprints, sites, tone, first, last, activity };
}

/** These stories, with the figures of their selected documents. One that has none is left out. */
export async function loadItems(session: Session, selection: Selection, ids: number[]): Promise<StoryItem[]> {
  if (!ids.length) return [];
  const rows = new Map<number, Row[]>(ids.map((id) => [id, []]));
  const wanted = [
    ...columnsOf('story', 'time', 'dated', 'site'),
    facetColumn('sentiment', selection),
    sql.ref('d.reprint_of'),
  ];
  for await (const { count, columns } of slicesOf(session, planOf(session, { ...selection, story: ids }), wanted)) {
    for (let at = 0; at < count; at++) {
      const row = columns.map((column) => column[at]) as Row;
      rows.get(row[0])?.push(row);
    }
  }
  return (await loadBriefs(session, ids)).flatMap((brief) => {
    const own = rows.get(brief.id);
    return own?.length ? itemOf(brief, own) : [];
  });
}

/** The stories of any selection, ranked. `total` counts them all. */
export async function listStories(
  session: Session,
  selection: Selection,
  { order = 'hot', minDocuments = 1, limit = 20, cursor }: StoryListOptions = {},
): Promise<Paged<StoryItem> & { total: number }> {
  const [offset = 0] = cursor ? readCursor(cursor, order, 1) : [];
  const ranked = (await standingsOf(session, selection))
    .filter(({ documents }) => documents >= minDocuments)
    .map((story) => ({ story, measure: MEASURES[order](story) }))
    .sort((a, b) => b.measure - a.measure || b.story.documents - a.story.documents || b.story.id - a.story.id);
  const ids = ranked.slice(offset, offset + limit).map(({ story }) => story.id);
  return {
    items: await loadItems(session, selection, ids),
    total: ranked.length,
    cursor: offset + limit < ranked.length ? writeCursor(order, [offset + limit]) : undefined,
  };
}
