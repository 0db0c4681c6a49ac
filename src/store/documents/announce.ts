import type { Session } from '../engine/session.ts';

/** Call it for documents that are new or say something new. */
export async function announceChanges(session: Session, ids: number[]): Promise<void> {
  if (ids.length) session.emit({ type: 'documents', ids });
}
