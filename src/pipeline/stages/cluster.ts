import { sleep } from '../../domain/async.ts';
import type { Head } from '../../domain/grouping.ts';
import type { Context } from '../context.ts';
import { createStoryThread, type Pool } from '../pool.ts';
import type { Stage } from '../stage.ts';

const BATCH = 256;

/** A batch costs as much as twenty documents, so after a small one the next is given time to fill. */
const GATHER_MS = 100;

/** Gives each classified document its story and its original. The active stories live in a thread of their own. */
export function clusterStage({ store, worker, signal }: Context): Stage {
  let thread: Pool | undefined;
  let known: Head | undefined;
  return {
    queue: 'cluster',
    batch: BATCH,
    concurrency: 1,
    alone: true,
    async handle(tasks) {
      const { changes, newcomers, frozen } = await store.stories.loadBatch(tasks, known);
      thread ??= createStoryThread();
      // Until the commit, the thread is ahead of the store.
      known = undefined;
      const assignment = await thread.run('assignStories', newcomers, frozen, changes);
      if (await store.stories.commit(worker, tasks, assignment)) known = assignment.head;
      if (tasks.length < BATCH / 4) await sleep(GATHER_MS, signal);
    },
    close: async () => thread?.close(),
  };
}
