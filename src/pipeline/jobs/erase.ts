import type { EraseInput, EraseState } from '../../store/retention/erase.ts';
import type { JobRunner } from './runner.ts';

/** Removes all that was collected from a site. */
export const erase: JobRunner<EraseInput, EraseState> = ({ store }, job, task) => store.erasures.slice(job, task);
