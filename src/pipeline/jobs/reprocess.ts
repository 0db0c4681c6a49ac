import type { ReprocessInput, ReprocessState } from '../../store/pages/reprocess.ts';
import type { JobRunner } from './runner.ts';

/** Sends archived pages through the extract queue again. */
export const reprocess: JobRunner<ReprocessInput, ReprocessState> = async ({ store }, { input, state }, task) =>
  state
    ? store.pages.reprocess(input, state, task)
    : store.jobs.advance({ task, ...(await store.pages.planReprocess(input)), done: 0, finished: false });
