import type { Context } from '../context.ts';
import type { Stage } from '../stage.ts';

/** Gives each classified document its story. */
export function clusterStage({ store }: Context): Stage {
  return { queue: 'cluster', batch: 128, concurrency: 1, handle: (tasks) => store.stories.assign(tasks) };
}
