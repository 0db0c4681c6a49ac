import type { Dialect, Session } from '../engine/session.ts';
import { postgresIndex } from './postgres-index.ts';
import { sqliteIndex } from './sqlite-index.ts';
import type { IndexEntry, TextIndex } from './text-index.ts';

export const TEXT_INDEXES: Record<Dialect, TextIndex> = { sqlite: sqliteIndex, postgres: postgresIndex };

/** Call it in the transaction that stores the documents. One that was indexed before must be removed first. */
export function addToIndex(session: Session, entries: IndexEntry[]): Promise<void> {
  return TEXT_INDEXES[session.dialect].add(session, entries);
}

/** Call it in the transaction that erases or changes the documents. */
export function removeFromIndex(session: Session, ids: number[]): Promise<void> {
  return TEXT_INDEXES[session.dialect].remove(session, ids);
}
