import { sql } from 'kysely';
import type { ImportBatch, ImportReport, Outcome } from '../../domain/import.ts';
import { type Message, notFound } from '../../domain/problem.ts';
import { fromJson, withoutNulls } from '../engine/rows.ts';
import { read, type Session, write } from '../engine/session.ts';
import { recordOutcomes } from './outcomes.ts';
import { archivePages } from './pages.ts';
import { saveRows } from './rows.ts';

/** Any constant will do, as long as every process takes the same advisory lock. */
const IMPORT_LOCK = 0x696d7074;

export const REPORT_COLUMNS = [
  'imports.id',
  'name',
  'imports.kind',
  'stored',
  'merged',
  'rejected',
  'skipped',
  'pages',
  'imports.created_at as createdAt',
] as const;

export function noSuchImport(): Error {
  return notFound({ en: 'import', zh: '导入任务' });
}

/** Returns false, and stores nothing, if the import was cancelled or another worker has gone past this batch. */
async function commit(session: Session, id: number, batch: ImportBatch): Promise<boolean> {
  const { db, dialect } = session;
  const { kind, after, through, bytesRead, rows = [], pages = [] } = batch;
  // Whether a row is new must still hold when it is stored.
  if (dialect === 'postgres') await sql`select pg_advisory_xact_lock(${IMPORT_LOCK})`.execute(db);
  const row = await db
    .selectFrom('imports')
    .leftJoin('jobs', 'jobs.id', 'job_id')
    .select(['job_id', 'position', 'status'])
    .where('imports.id', '=', id)
    .executeTakeFirst();
  if (row?.position !== after || (row.status ?? 'running') !== 'running') return false;

  const known = await archivePages(session, id, pages, kind === 'page');
  await recordOutcomes(session, id, [...batch.outcomes, ...known, ...(await saveRows(session, rows))]);
  await db
    .updateTable('imports')
    .set({ kind, position: through, pages: sql`pages + ${pages.length - known.length}` })
    .where('id', '=', id)
    .execute();
  if (row.job_id === null) return true;
  await db.updateTable('jobs').set({ done: bytesRead }).where('id', '=', row.job_id).execute();
  session.emit({ type: 'jobs', ids: [row.job_id] });
  return true;
}

/** Whether every page of an import has been read. Those that became dead letters are then counted as rejected. */
async function settle(session: Session, id: number): Promise<boolean> {
  const { db } = session;
  const unread = db
    .selectFrom('imported_pages')
    .innerJoin('tasks', (join) => join.onRef('ref', '=', 'page_id').on('queue', '=', 'extract'))
    .select(['number', 'error'])
    .where('import_id', '=', id);
  if (await unread.where('dead', '=', 0).limit(1).executeTakeFirst()) return false;
  const dead = await unread.execute();
  await recordOutcomes(
    session,
    id,
    dead.map(({ number, error }) => ({ number, fate: 'rejected', cause: fromJson<Message>(error) })),
  );
  await db.updateTable('imported_pages').set({ import_id: null }).where('import_id', '=', id).execute();
  return true;
}

export const imports = {
  /** Opens a report, and returns its id. */
  begin: write(async ({ db }, name: string): Promise<number> => {
    const row = { name, created_at: Date.now() };
    return (await db.insertInto('imports').values(row).returning('id').executeTakeFirstOrThrow()).id;
  }),

  commit: write(commit),
  settle: write(settle),

  /** `position` is the number of the last row that it covers. */
  report: read(async ({ db }, id: number): Promise<ImportReport & { position: number }> => {
    const row = await db
      .selectFrom('imports')
      .select([...REPORT_COLUMNS, 'position'])
      .where('id', '=', id)
      .executeTakeFirst();
    if (!row) throw noSuchImport();
    return withoutNulls(row);
  }),

  /** Rejected and merged rows, in the order of the file. */
  notes: read(
    async ({ db }, id: number, page: { fate?: Outcome['fate']; after?: number; limit: number }): Promise<Outcome[]> => {
      const rows = await db
        .selectFrom('import_notes')
        .select(['number', 'fate', 'cause', 'merged_into as into'])
        .where((eb) => eb.and({ import_id: id, ...(page.fate && { fate: page.fate }) }))
        .where('number', '>', page.after ?? 0)
        .orderBy('number')
        .limit(page.limit)
        .execute();
      return rows.map((row) => withoutNulls({ ...row, cause: fromJson<Message>(row.cause) }));
    },
  ),

  /** Forgets a report. What was imported stays. */
  forget: write(async ({ db }, id: number): Promise<void> => {
    await db.deleteFrom('imports').where('id', '=', id).execute();
  }),

  /** Whether any document has columns of its user's own. */
  hasExtras: read(async ({ db }): Promise<boolean> => {
    const rows = db.selectFrom('imported_rows').select('document_id').where('extra', 'is not', null);
    return (await rows.limit(1).executeTakeFirst()) !== undefined;
  }),
};
