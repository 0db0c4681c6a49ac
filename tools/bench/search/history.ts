import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { prepareDocument } from '../../../src/crawl/prepare.ts';
import { partiesOf } from '../../../src/domain/monitor.ts';
import { saveDocuments } from '../../../src/store/documents/save.ts';
import { updateMany } from '../../../src/store/engine/bulk.ts';
import { STORE_FILE } from '../../../src/store/engine/embedded.ts';
import type { Session } from '../../../src/store/engine/session.ts';
import { connectSqlite } from '../../../src/store/engine/sqlite.ts';
import { jobs } from '../../../src/store/jobs/operations.ts';
import { monitors } from '../../../src/store/monitors/operations.ts';
import { migrate } from '../../../src/store/schema/migrate.ts';
import { planOf } from '../../../src/store/search/plan.ts';
import { putHead } from '../../../src/store/stories/head.ts';
import { DAY_MS } from '../../../src/text/zone.ts';
import { SITES, type SyntheticNews, seeded, syntheticNews } from '../synthetic-news.ts';
import { MONITOR } from './mix.ts';

const BATCH = 500;
const YEAR_MS = 365 * DAY_MS;
const SHARES = { english: 0.3, newStory: 0.4, reprint: 0.25 };
const CATEGORIES = ['society', 'finance', 'politics', 'tech', 'world', 'sports', 'auto', 'health', 'education'];
const SENTIMENTS = ['neutral', 'positive', 'negative'] as const;

async function addSources({ db }: Session, since: number): Promise<void> {
  const sources = Array.from({ length: SITES }, (_, index) => {
    const url = `https://site${index}.example/`;
    return { key: url, url, options: '{}', tier: 1 + (index % 3), paused: 1, created_at: since, next_run_at: since };
  });
  const added = await db.insertInto('sources').values(sources).returning('id').execute();
  const gaps = added.map(({ id }) => ({ source_id: id, since: 0, until: since, caught_up_at: since }));
  await db.insertInto('source_gaps').values(gaps).execute();
}

/** Labels are drawn at random, because analysing a million documents would take an hour and no query could tell. */
function createLabeller(news: SyntheticNews): (session: Session, ids: number[]) => Promise<void> {
  const random = seeded(3);
  const skewed = <Item>(items: readonly Item[]): Item => items[Math.floor(random() ** 2 * items.length)] as Item;
  let active: number[] = [];
  return async (session, ids) => {
    const rows = ids.map((id) => {
      const opens = !active.length || random() < SHARES.newStory;
      if (opens) active = [id, ...active.slice(0, BATCH)];
      const story = opens ? id : skewed(active);
      return {
        id,
        story,
        reprint_of: !opens && random() < SHARES.reprint ? story : null,
        category: skewed(CATEGORIES),
        sentiment: skewed(SENTIMENTS),
        keywords: JSON.stringify(Array.from({ length: 10 }, news.word)),
        analyzed_at: Date.now(),
      };
    });
    const stories = rows.filter(({ id, story }) => id === story).map(({ id }) => ({ id }));
    await session.db.insertInto('stories').values(stories).execute();
    await updateMany(session, 'documents', 'id', rows);
    await session.db.deleteFrom('tasks').execute();
  };
}

/** Its matches are copied from the index, as its backfill would take minutes. `features` times that. */
export async function addMonitor(session: Session): Promise<void> {
  const { db } = session;
  const monitor = await monitors.add.run(session, MONITOR);
  await jobs.cancel.run(session, monitor.fillJob ?? 0);
  for (const { id, query } of partiesOf(monitor)) {
    const matching = planOf(session, { query, timezone: 'UTC' }).maybe({ ranges: [{ first: 0, last: 2 ** 40 }] });
    await sql`insert into matches
      (monitor_id, party, document_id, time, day, dated, site, revision, prominent, tone, found_tone, visibility, unseen)
      select monitors.id, ${id}, d.id, time, day, dated, site, revision, d.id % 2, sentiment, sentiment, 0, 0
      from monitors, documents d where ${matching}`.execute(db);
  }
}

/** Writes a store that has collected for a year, in Chinese and English, from sources that are now paused. */
export async function writeHistory(folder: string, count: number): Promise<void> {
  mkdirSync(folder, { recursive: true });
  const root = connectSqlite(join(folder, STORE_FILE));
  const transact = (run: (session: Session) => Promise<unknown>): Promise<unknown> =>
    root.transaction().execute((db) => run({ db, dialect: 'sqlite', emit() {} }));
  const [news, random, since] = [syntheticNews(), seeded(2), Date.now() - YEAR_MS];
  const label = createLabeller(news);
  await migrate(root, 'sqlite');
  await transact((session) => addSources(session, since));
  for (let done = 0; done < count; done += BATCH) {
    const arrivals = Array.from({ length: BATCH }, (_, index) => {
      const progress = (done + index) / count;
      const content = random() < SHARES.english ? news.english(progress) : news.document(progress);
      return {
        document: prepareDocument(`${done + index}`, content, 'UTC'),
        sourceId: Number(/\d+/.exec(content.site ?? '')) + 1,
        fetchedAt: Math.round(since + progress * YEAR_MS),
      };
    });
    await transact(async (session) => {
      const ids = (await saveDocuments(session, arrivals)).map(({ id }) => id);
      await label(session, ids);
    });
  }
  await transact((session) => putHead(session, { clock: 0, epoch: 0, lastStory: count }));
  await transact(addMonitor);
  await root.destroy();
}
