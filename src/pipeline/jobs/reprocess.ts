import type { ReprocessInput, ReprocessState } from '../../store/pages/reprocess.ts';
import type { JobRunner } from './runner.ts';

/** Sends archived pages through the extract queue again. */
export const reprocess: JobRunner<ReprocessInput, ReprocessState> = ({ store }, job, task) =>
  store.pages.reprocess(job, task);
