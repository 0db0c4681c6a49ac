import { sql } from 'kysely';
import { cloudOf } from '../../analyze/trends/cloud.ts';
import type { Keyed } from '../../analyze/trends/hot-spots.ts';
import type { Selection } from '../../domain/selection.ts';
import type { Text } from '../../domain/topic.ts';
import type { CloudWord } from '../../domain/trend.ts';
import { inChunks } from '../engine/bulk.ts';
import { fromJson, withoutNulls } from '../engine/rows.ts';
import { read, type Session } from '../engine/session.ts';
import { shownQuery } from '../monitors/selecting.ts';
import { loadStandings } from '../monitors/standings.ts';
import { pageInOrder } from '../search/paging.ts';
import { planOf } from '../search/plan.ts';

/** A cloud's shape has long settled by then. */
const CLOUD_DOCUMENTS = 5000;

async function newestIds(session: Session, selection: Selection, limit: number): Promise<number[]> {
  // It refuses a monitor that does not exist.
  await shownQuery(session, selection);
  return (await pageInOrder(session, planOf(session, selection), 'newest', { limit })).items;
}

async function loadKeywords({ db }: Session, ids: number[]): Promise<Keyed[]> {
  const rows = await inChunks(ids, (chunk) =>
    db.selectFrom('documents').select(['id', 'keywords', 'sentiment']).where('id', 'in', chunk).execute(),
  );
  return rows.map(({ id, keywords, sentiment }) => ({
    id,
    keywords: fromJson<string[]>(keywords) ?? [],
    sentiment: sentiment ?? undefined,
  }));
}

/** The keywords and tone of a selection's newest documents. */
async function newestKeywords(session: Session, selection: Selection, limit: number): Promise<Keyed[]> {
  const ids = await newestIds(session, selection, limit);
  const documents = await loadKeywords(session, ids);
  // For a monitor, the tone is that toward its subject.
  const { monitor, rival } = selection;
  const standings = monitor ? await loadStandings(session, ids, monitor, rival) : [];
  const tones = new Map(standings.map(({ documentId, sentiment }) => [documentId, sentiment]));
  return documents
    .map((each) => ({ ...each, sentiment: tones.get(each.id) ?? each.sentiment }))
    .sort((a, b) => a.id - b.id);
}

/** The title and the first characters of some documents, in no order. */
async function loadOpenings({ db }: Session, ids: number[], characters: number): Promise<(Text & { id: number })[]> {
  const text = sql<string>`substr(text, 1, ${sql.lit(characters)})`.as('text');
  const rows = await inChunks(ids, (chunk) =>
    db.selectFrom('contents').select(['id', 'title', text]).where('id', 'in', chunk).orderBy('id').execute(),
  );
  return rows.map(withoutNulls);
}

async function newestOpenings(
  session: Session,
  selection: Selection,
  limit: number,
  characters: number,
): Promise<(Text & { id: number })[]> {
  return loadOpenings(session, await newestIds(session, selection, limit), characters);
}

/** Bounded parts of a selection, for what is computed on demand. */
export const samples = {
  keywords: read(newestKeywords),
  openings: read(loadOpenings),
  newest: read(newestOpenings),

  cloud: read(async (session, selection: Selection, limit: number): Promise<{ words: CloudWord[]; read: number }> => {
    const documents = await loadKeywords(session, await newestIds(session, selection, CLOUD_DOCUMENTS));
    return {
      words: cloudOf(
        documents.map(({ keywords }) => keywords),
        limit,
      ),
      read: documents.length,
    };
  }),
};
