import { Problem } from '../../domain/problem.ts';
import type { UploadInput } from '../../store/imports/uploads.ts';
import { importFile } from '../import/import-file.ts';
import type { JobRunner } from './runner.ts';

const POLL_MS = 250;

/** Parts are handed to the readers in pieces of this size, so that none holds up the thread that answers HTTP. */
const PIECE_BYTES = 65_536;

/**
 * Imports an uploaded file. A gzip or zip stream cannot be entered midway, so one slice reads all of it, and commits as
 * it goes. After a restart it reads again, and passes over what was committed. Later slices wait for its pages.
 */
export const importUpload: JobRunner<UploadInput, { read: boolean }> = async (context, job, task) => {
  const { store, signal } = context;
  const { importId: id, options } = job.input;
  async function* open(): AsyncGenerator<Buffer> {
    for (let part = 0; ; part++) {
      const bytes = await store.uploads.part(id, part);
      if (!bytes) return;
      for (let at = 0; at < bytes.length; at += PIECE_BYTES) yield Buffer.from(bytes.subarray(at, at + PIECE_BYTES));
    }
  }
  if (job.state?.read) {
    await store.uploads.dropParts(id);
    const finished = await store.imports.settle(id);
    return store.jobs.advance({ task, state: job.state, done: job.total ?? 0, finished, waitMs: POLL_MS });
  }
  try {
    const read = await importFile(context, { id, open, options, signal });
    await store.jobs.advance({ task, state: { read }, done: read ? (job.total ?? 0) : job.done, finished: false });
  } catch (error) {
    if (error instanceof Problem && error.data.kind !== 'unavailable') await store.uploads.dropParts(id);
    throw error;
  }
};
