import { sql } from 'kysely';
import type { DiskUse, Retention } from '../../domain/retention.ts';
import { DAY_MS } from '../../text/zone.ts';
import { removeDocuments } from '../documents/remove.ts';
import { read, type Session, write } from '../engine/session.ts';
import { getState, putState } from '../state/state.ts';
import { forgetEntries, NOT_WAITING, removePages } from './archive.ts';
import { expireWithDocuments, pruneRecords } from './records.ts';

/** Of each kind in one transaction, which keeps the writer free for fresh pages. */
const SLICE = 200;

/** Measuring every body would read the whole archive, so the newest stand for the rest. */
const SAMPLE = 5000;

async function getAges(session: Session): Promise<Retention> {
  return (await getState<Retention>(session, 'retention')) ?? {};
}

async function expirePages(session: Session, before: number): Promise<number> {
  const old = session.db.selectFrom('pages').select('id').where('fetched_at', '<', before).where(NOT_WAITING);
  const rows = await old.limit(SLICE).execute();
  await removePages(
    session,
    rows.map(({ id }) => id),
  );
  return rows.length;
}

async function expireImages({ db }: Session, before: number): Promise<number> {
  const old = db.selectFrom('images').select('id').where('fetched_at', '<', before).limit(SLICE);
  return (await db.deleteFrom('images').where('id', 'in', old).returning('id').execute()).length;
}

/** The frontier still knows their addresses, so they are not fetched again. */
async function expireDocuments(session: Session, before: number): Promise<number> {
  const old = session.db.selectFrom('documents').select(['id', 'key']).where('fetched_at', '<', before);
  const rows = await old.limit(SLICE).execute();
  const ids = rows.map(({ id }) => id);
  await removeDocuments(session, ids);
  await forgetEntries(
    session,
    rows.map(({ key }) => key),
  );
  if (ids.length) session.emit({ type: 'documents', ids });
  return ids.length;
}

/** Removes a slice of what is past its age, and says how much that was. */
async function expire(session: Session): Promise<Required<Retention>> {
  const ages = await getAges(session);
  const { documents = Number.POSITIVE_INFINITY, pages = documents, images } = ages;
  const older = async (days: number | undefined, remove: typeof expirePages): Promise<number> =>
    days && Number.isFinite(days) ? remove(session, Date.now() - days * DAY_MS) : 0;
  return {
    // A page that outlived its document would bring it back when read again.
    pages: await older(Math.min(pages, documents), expirePages),
    images: await older(images, expireImages),
    documents: await older(documents, expireDocuments),
  };
}

/** Removes a slice of the records that are of no more use, and returns whether more may be left. */
async function prune(session: Session, now: number): Promise<boolean> {
  const { documents } = await getAges(session);
  const expired = !!documents && (await expireWithDocuments(session, now - documents * DAY_MS));
  return (await pruneRecords(session, now)) || expired;
}

async function numberFrom({ db }: Session, query: ReturnType<typeof sql>): Promise<number> {
  const { rows } = await sql<{ value: unknown }>`select (${query}) as value`.execute(db);
  return Number(rows[0]?.value ?? 0);
}

async function bodiesIn(session: Session, table: 'pages' | 'images'): Promise<DiskUse['pages']> {
  const kept = sql.raw(table === 'images' ? 'images where type is not null' : table);
  const count = await numberFrom(session, sql`select count(*) from ${kept}`);
  const sample = sql`select octet_length(body) as size from ${kept} order by id desc limit ${SAMPLE}`;
  return {
    count,
    bytes: Math.round(count * (await numberFrom(session, sql`select avg(size) from (${sample}) as newest`))),
  };
}

async function diskUse(session: Session): Promise<DiskUse> {
  const inPages = (pragma: string): Promise<number> =>
    numberFrom(
      session,
      sql`select ${sql.ref(pragma)} * page_size from ${sql.table(`pragma_${pragma}`)}, pragma_page_size`,
    );
  const [bytes, reusableBytes] =
    session.dialect === 'sqlite'
      ? [await inPages('page_count'), await inPages('freelist_count')]
      : [await numberFrom(session, sql`select pg_database_size(current_database())`)];
  const pages = await bodiesIn(session, 'pages');
  const images = await bodiesIn(session, 'images');
  const count = await numberFrom(session, sql`select count(*) from documents`);
  const rest = Math.max(0, bytes - pages.bytes - images.bytes - (reusableBytes ?? 0));
  return { bytes, reusableBytes, pages, images, documents: { count, bytes: rest } };
}

export const retention = {
  get: read(getAges),
  set: write((session, ages: Retention): Promise<void> => putState(session, 'retention', ages)),
  expire: write(expire),
  prune: write(prune),
  diskUse: read(diskUse),
};
