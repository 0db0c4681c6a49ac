import { sql } from 'kysely';
import { citationOf, milestonesOf } from '../../analyze/stories/brief.ts';
import { byPrecedence, spreadOf } from '../../analyze/stories/spread.ts';
import { summaryOf } from '../../analyze/stories/summary.ts';
import type { Keyword } from '../../domain/grouping.ts';
import { notFound, type Problem } from '../../domain/problem.ts';
import type { Selection, Tally } from '../../domain/selection.ts';
import type { Spread, Story } from '../../domain/story.ts';
import { DAY_MS } from '../../text/zone.ts';
import { fromJson, withoutNulls } from '../engine/rows.ts';
import type { Session } from '../engine/session.ts';
import { DATED } from '../schema/documents.ts';
import { planOf } from '../search/plan.ts';
import { tallyAll } from '../search/tally.ts';
import { loadMembers } from './briefs.ts';
import { numbersOf } from './bytes.ts';
import { noSuchStory } from './curate.ts';
import { loadItems } from './list.ts';
import { standingIds } from './merge.ts';

/** A summary is drawn from the openings of this many documents, spread evenly over the story. */
const READ_DOCUMENTS = 80;
const READ_CHARACTERS = 1200;

const MAX_SITES = 50;
const MAX_REPRINTED = 10;

/** Each copy is compared with every earlier one. */
const MAX_SPREAD = 500;

const noSuchDocument = (): Problem => notFound({ en: 'document', zh: '文章' });

/** Replies are read only where a story has no article. */
async function sampleOf({ db }: Session, story: number): Promise<{ earliest: number; ids: number[] }> {
  const rows = await db
    .selectFrom('documents')
    .select(['id', 'time', 'dated', 'kind', 'reprint_of'])
    .where('story', '=', story)
    .execute();
  const all = rows.map((row) => ({ ...row, dayOnly: row.dated === DATED.day })).sort(byPrecedence);
  const reports = all.filter(({ kind, reprint_of }) => kind === 'article' && reprint_of === null);
  const read = reports.length ? reports : all;
  const step = Math.max(1, read.length / READ_DOCUMENTS);
  const ids = read.filter((_, at) => Math.floor(at / step) > Math.floor((at - 1) / step)).map(({ id }) => id);
  return { earliest: all[0]?.id ?? 0, ids };
}

async function mostReprinted(session: Session, story: number): Promise<Story['reprinted']> {
  const rows = await session.db
    .selectFrom('documents')
    .select(['reprint_of as id', sql<number>`count(*)`.as('reprints')])
    .where('story', '=', story)
    .where('reprint_of', 'is not', null)
    .groupBy('reprint_of')
    .orderBy('reprints', 'desc')
    .orderBy('reprint_of')
    .limit(MAX_REPRINTED)
    .$narrowType<{ id: number }>()
    .execute();
  const originals = await loadMembers(
    session,
    rows.map(({ id }) => id),
    0,
  );
  return rows.flatMap(({ id, reprints }) =>
    originals.filter((each) => each.id === id).map((original) => ({ ...citationOf(original), reprints })),
  );
}

/** An id that was merged gives the story that stands. `selection` narrows its figures, not its summary. */
export async function viewStory(session: Session, given: number, selection: Selection): Promise<Story> {
  const id = (await standingIds(session, [given])).get(given);
  const [item] = id ? await loadItems(session, selection, [id]) : [];
  if (!id || !item) throw noSuchStory();
  const sample = await sampleOf(session, id);
  const members = await loadMembers(session, sample.ids, READ_CHARACTERS);
  const [earliest] = await loadMembers(session, [sample.earliest], 0);
  if (!earliest) throw noSuchStory();

  const days = (item.last - item.first) / DAY_MS;
  const plan = planOf(session, { ...selection, story: [id] });
  const coarse = days > 180 ? 'month' : 'day';
  const groupings = [[coarse, 'sentiment'], ['hour', 'sentiment'], ['site']] as const;
  const tallies = await tallyAll(
    session,
    plan,
    groupings.map((by) => [...by]),
  );
  const [slow, hourly, sites] = tallies as [Tally, Tally, Tally];
  return {
    ...item,
    summary: summaryOf(members, item.keywords),
    earliest: citationOf(earliest),
    milestones: milestonesOf(members, item.keywords),
    reprinted: await mostReprinted(session, id),
    timeline: days <= 3 && !hourly.dateOnly ? { ...hourly, period: 'hour' } : { ...slow, period: coarse },
    bySite: sites.rows
      .flatMap(({ values: [site], count }) => (site ? { site: String(site), count } : []))
      .slice(0, MAX_SITES),
  };
}

/** The spread of a document's text, whether it is the original or a reprint. */
export async function viewSpread({ db }: Session, id: number): Promise<Spread> {
  const document = await db.selectFrom('documents').select('reprint_of').where('id', '=', id).executeTakeFirst();
  if (!document) throw noSuchDocument();
  const original = document.reprint_of ?? id;
  const family = db.selectFrom('documents as d').where(sql<boolean>`(d.id = ${original} or reprint_of = ${original})`);
  const { total } = await family.select(db.fn.countAll<number>().as('total')).executeTakeFirstOrThrow();
  const rows = await family
    .innerJoin('contents as c', 'c.id', 'd.id')
    .leftJoin('placements', 'document_id', 'd.id')
    .leftJoin('sources', 'sources.id', 'source_id')
    .select(['d.id', 'title', 'c.url', 'd.site', 'published', 'time', 'dated', 'c.source as credit', 'print'])
    .select('sources.name as outlet')
    .orderBy(sql`d.id = ${original}`, 'desc')
    .orderBy('time')
    .limit(MAX_SPREAD)
    .execute();
  const copies = rows.map(({ dated, print, ...row }) =>
    withoutNulls({ ...row, dayOnly: dated === DATED.day, print: print && numbersOf(print) }),
  );
  return { original, total, copies: spreadOf(copies) };
}

/** Empty until the document has been analysed. */
export async function loadKeywords({ db }: Session, id: number): Promise<Keyword[]> {
  const row = await db
    .selectFrom('documents')
    .leftJoin('placements', 'document_id', 'id')
    .select(['keywords', 'counts'])
    .where('id', '=', id)
    .executeTakeFirst();
  if (!row) throw noSuchDocument();
  const words = fromJson<string[]>(row.keywords) ?? [];
  return (fromJson<number[]>(row.counts) ?? []).map((count, at) => ({ word: words[at] ?? '', count }));
}
