import type { ImportOptions } from '../../domain/import.ts';
import { type Opener, openBytes } from '../../exchange/read/bytes.ts';
import { kindOf } from '../../exchange/read/kind.ts';
import type { Context } from '../context.ts';
import { readParts } from './batches.ts';

export interface ImportRun {
  /** Of its report. */
  id: number;
  open: Opener;
  options: ImportOptions;
  /** Ends the run after the batch in hand. */
  signal: AbortSignal;
  onProgress?(bytesRead: number): void;
}

/**
 * Stores a file's rows, or archives its pages, from where its report stands. Returns whether it reached the end.
 * One batch is read and prepared while the one before is committed, and no more are held.
 */
export async function importFile(
  context: Context,
  { id, open, options, signal, onProgress }: ImportRun,
): Promise<boolean> {
  const { store } = context;
  let bytesRead = 0;
  const bytes = await openBytes(async function* () {
    for await (const chunk of open()) {
      bytesRead += chunk.length;
      yield chunk;
    }
  });
  let { name, position } = await store.imports.report(id);
  const kind = kindOf(bytes.head, name, options.encoding);
  let committed = Promise.resolve(true);
  try {
    for await (const { through, prepare } of readParts(context, { kind, bytes, reopen: open, options }, position)) {
      const [ready, going] = await Promise.all([prepare(), committed]);
      if (!going || signal.aborted) return false;
      committed = store.imports.commit(id, { kind, after: position, through, bytesRead, ...ready });
      // Its failure is met when it is next awaited.
      committed.catch(() => {});
      position = through;
      onProgress?.(bytesRead);
    }
  } finally {
    await committed;
  }
  return committed;
}
