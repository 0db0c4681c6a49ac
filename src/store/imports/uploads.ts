import type { ImportOptions, Upload } from '../../domain/import.ts';
import type { Message } from '../../domain/problem.ts';
import { fromJson, withoutNulls } from '../engine/rows.ts';
import { read, type Session, write } from '../engine/session.ts';
import { startJob } from '../jobs/progress.ts';
import { noSuchImport, REPORT_COLUMNS } from './operations.ts';

export interface UploadInput {
  importId: number;
  options: ImportOptions;
}

/** Newest first. */
async function list(
  { db }: Session,
  limit: number,
  before = Number.MAX_SAFE_INTEGER,
): Promise<(Upload & { jobId: number })[]> {
  const rows = await db
    .selectFrom('imports')
    .innerJoin('jobs', 'jobs.id', 'job_id')
    .select([...REPORT_COLUMNS, 'jobs.id as jobId', 'status', 'done', 'total', 'error'])
    .where('imports.id', '<', before)
    .orderBy('imports.id', 'desc')
    .limit(limit)
    .execute();
  return rows.map((row) => withoutNulls({ ...row, total: row.total ?? 0, error: fromJson<Message>(row.error) }));
}

export const uploads = {
  addPart: write(async ({ db }, id: number, part: number, bytes: Uint8Array): Promise<void> => {
    await db.insertInto('import_parts').values({ import_id: id, part, bytes }).execute();
  }),

  part: read(async ({ db }, id: number, part: number): Promise<Uint8Array | undefined> => {
    const parts = db.selectFrom('import_parts').select('bytes').where('import_id', '=', id);
    return (await parts.where('part', '=', part).executeTakeFirst())?.bytes;
  }),

  /** Frees the space of a file that is no longer needed. */
  dropParts: write(async ({ db }, id: number): Promise<void> => {
    await db.deleteFrom('import_parts').where('import_id', '=', id).execute();
  }),

  /** Starts the job, once all `size` bytes have arrived. */
  start: write(async (session, input: UploadInput, size: number): Promise<void> => {
    const jobId = await startJob(session, 'import', input);
    await session.db.updateTable('jobs').set({ total: size }).where('id', '=', jobId).execute();
    await session.db.updateTable('imports').set({ job_id: jobId }).where('id', '=', input.importId).execute();
  }),

  list: read(list),

  get: read(async (session, id: number): Promise<Upload & { jobId: number }> => {
    const [upload] = await list(session, 1, id + 1);
    if (upload?.id !== id) throw noSuchImport();
    return upload;
  }),
};
