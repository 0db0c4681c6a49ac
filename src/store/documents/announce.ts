import type { Priority } from '../../domain/task.ts';
import type { Session } from '../engine/session.ts';
import { enqueue } from '../tasks/enqueue.ts';

/** Call it for documents that are new or say something new. It queues them for analysis. */
export async function announceChanges(session: Session, ids: number[], priority: Priority): Promise<void> {
  if (!ids.length) return;
  await enqueue(session, 'classify', ids, priority);
  session.emit({ type: 'documents', ids });
}
