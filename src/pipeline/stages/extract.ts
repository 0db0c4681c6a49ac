import type { Harvest } from '../../domain/frontier.ts';
import type { Context } from '../context.ts';
import { followFocusing } from '../focus.ts';
import { isLostThread } from '../lane.ts';
import type { Stage } from '../stage.ts';

/** For a page that was erased while it waited. */
const NOTHING: Harvest = { documents: [], links: [], drops: {} };

/** A page that hangs or crashes a thread by itself is dropped with that reason. It stays in the archive. */
function setAside(error: unknown, pages: number): Harvest[] {
  if (pages > 1 || !isLostThread(error)) throw error;
  return [{ ...NOTHING, drops: { unreadable: 1 }, error: error.data.message }];
}

/** Reads archived pages, and stores their documents and links. */
export function extractStage({ store, pool, settings }: Context): Stage {
  const currentFocusing = followFocusing(store);
  return {
    queue: 'extract',
    batch: 64,
    // One batch is committed and one loaded, so that the threads have work while the store waits for the disk.
    concurrency: pool.threads + 2,
    async handle(tasks) {
      const pages = await store.pages.load(tasks.map((task) => task.ref));
      const focusing = pages.some(({ origin }) => origin?.source.options.focus) ? await currentFocusing() : undefined;
      const harvests = await pool
        .run('readPages', pages, settings.timezone, focusing)
        .catch((error) => setAside(error, pages.length));
      await store.pages.finish(
        tasks.map((task) => {
          const i = pages.findIndex((page) => page.id === task.ref);
          return {
            task,
            fetchedAt: pages[i]?.fetchedAt ?? 0,
            origin: pages[i]?.origin,
            harvest: harvests[i] ?? NOTHING,
          };
        }),
      );
    },
  };
}
