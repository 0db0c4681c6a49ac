import { PRIORITY, type Task } from '../../domain/task.ts';
import { updateMany } from '../engine/bulk.ts';
import { type Session, write } from '../engine/session.ts';
import { complete } from '../tasks/enqueue.ts';
import { AFTER_PLACING } from './followers.ts';

/** Each document starts a story, which takes its id. */
async function assign(session: Session, tasks: Task[]): Promise<void> {
  const held = await complete(
    session,
    tasks.map((task) => ({ task })),
  );
  const fresh = new Set(held.flatMap(({ task }) => (task.priority === PRIORITY.fresh ? [task.ref] : [])));
  const rows = await session.db
    .selectFrom('documents')
    .select(['id', 'story'])
    .where('id', 'in', [0, ...held.map(({ task }) => task.ref)])
    .execute();
  const placed = rows.map(({ id, story }) => ({ id, story: story ?? id, first: story === null, fresh: fresh.has(id) }));
  await updateMany(
    session,
    'documents',
    'id',
    placed.map(({ id, story }) => ({ id, story, analyzed_at: Date.now() })),
  );
  for (const follow of AFTER_PLACING) await follow(session, placed);
  session.emit({ type: 'documents', ids: placed.map(({ id }) => id) });
}

export const stories = { assign: write(assign) };
