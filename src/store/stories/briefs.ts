import { sql } from 'kysely';
import { briefOf, type Member } from '../../analyze/stories/brief.ts';
import type { StoryBrief } from '../../domain/story.ts';
import { fromJson, withoutNulls } from '../engine/rows.ts';
import type { Session } from '../engine/session.ts';
import { standingIds } from './merge.ts';

/** A story is named from this many of its earliest documents, and as many of its latest. */
const SAMPLE = 25;

/** Some of a story's documents, with as much of their text as is asked for, earliest first. */
export async function loadMembers({ db }: Session, ids: number[], characters: number): Promise<Member[]> {
  const rows = await db
    .selectFrom('documents as d')
    .innerJoin('contents as c', 'c.id', 'd.id')
    .select(['d.id', 'kind', 'title', 'url', 'site', 'published', 'time', 'keywords', 'reprint_of as reprintOf'])
    .select(sql<string>`substr(text, 1, ${sql.lit(characters)})`.as('text'))
    .select(sql<number>`(select count(*) from documents r where r.reprint_of = d.id)`.as('reprints'))
    .where('d.id', 'in', [0, ...ids])
    .orderBy('time')
    .orderBy('d.id')
    .execute();
  return rows.map((row) => withoutNulls({ ...row, keywords: fromJson<string[]>(row.keywords) ?? [] }));
}

async function sampleOf({ db }: Session, story: number): Promise<number[]> {
  const end = (direction: 'asc' | 'desc'): Promise<{ id: number }[]> =>
    db
      .selectFrom('documents')
      .select('id')
      .where('story', '=', story)
      .orderBy('time', direction)
      .orderBy('id', direction)
      .limit(SAMPLE)
      .execute();
  const earliest = await end('asc');
  return [...earliest, ...(earliest.length < SAMPLE ? [] : await end('desc'))].map(({ id }) => id);
}

/** In the order given. An id that was merged gives the story that stands; one with no documents is left out. */
export async function loadBriefs(session: Session, ids: number[]): Promise<StoryBrief[]> {
  const standing = await standingIds(session, ids);
  const briefs: StoryBrief[] = [];
  for (const given of ids) {
    const id = standing.get(given) ?? given;
    const brief = briefOf(id, await loadMembers(session, await sampleOf(session, id), 200));
    if (brief) briefs.push(brief);
  }
  return briefs;
}
