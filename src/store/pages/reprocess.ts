import type { SelectQueryBuilder } from 'kysely';
import { PRIORITY, type Task } from '../../domain/task.ts';
import type { Session } from '../engine/session.ts';
import { commitSlice } from '../jobs/progress.ts';
import type { Tables } from '../schema/tables.ts';
import { enqueue } from '../tasks/enqueue.ts';

/** The queue is fed this many pages at a time, so that progress is true and cancelling is quick. */
const SLICE = 500;
const POLL_MS = 100;

export interface ReprocessInput {
  /** By default every archived page. */
  sourceIds?: number[];
}

export interface ReprocessState {
  /** The last page that was queued. */
  after: number;
  /** Pages fetched later are read with the new settings anyway. */
  last: number;
  queued: number;
}

function pagesToRead({ db }: Session, { sourceIds }: ReprocessInput): SelectQueryBuilder<Tables, 'pages', object> {
  // An older copy of an address would undo what its latest copy says. So would a page whose source has been deleted,
  // since its rules, its encoding and the order of an article's pages went with that.
  let pages = db
    .selectFrom('pages')
    .where(({ eb, or, exists, selectFrom }) =>
      or([eb('url_id', 'is', null), exists(selectFrom('urls').select('urls.id').whereRef('urls.id', '=', 'url_id'))]),
    )
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('pages as newer')
            .select('newer.id')
            .whereRef('newer.url_id', '=', 'pages.url_id')
            .whereRef('newer.id', '>', 'pages.id'),
        ),
      ),
    );
  if (sourceIds)
    pages = pages.where(
      'url_id',
      'in',
      db
        .selectFrom('urls')
        .select('id')
        .where('source_id', 'in', [0, ...sourceIds]),
    );
  return pages;
}

/** The job's first step. It reads the whole archive's index, and so is no work for the writer. */
export async function planReprocess(
  session: Session,
  input: ReprocessInput,
): Promise<{ total: number; state: ReprocessState }> {
  const { total, last } = await pagesToRead(session, input)
    .select(({ fn }) => [fn.countAll<number>().as('total'), fn.max('id').as('last')])
    .executeTakeFirstOrThrow();
  return { total, state: { after: 0, last: last ?? 0, queued: 0 } };
}

export function reprocessSlice(
  session: Session,
  input: ReprocessInput,
  { after, last, queued }: ReprocessState,
  task: Task,
): Promise<void> {
  const { db } = session;
  const pages = pagesToRead(session, input);
  return commitSlice(session, task, async () => {
    const { unread } = await db
      .selectFrom('tasks')
      .select(({ fn }) => fn.countAll<number>().as('unread'))
      .where((eb) => eb.and({ queue: 'extract', priority: PRIORITY.bulk, dead: 0 }))
      .where('ref', '<=', after)
      .executeTakeFirstOrThrow();
    const next =
      unread > SLICE
        ? []
        : await pages.select('id').where('id', '>', after).where('id', '<=', last).orderBy('id').limit(SLICE).execute();
    await enqueue(
      session,
      'extract',
      next.map(({ id }) => id),
      PRIORITY.bulk,
    );
    const state = { after: next.at(-1)?.id ?? after, last, queued: queued + next.length };
    return { state, done: Math.max(0, queued - unread), finished: !unread && !next.length, waitMs: POLL_MS };
  });
}
