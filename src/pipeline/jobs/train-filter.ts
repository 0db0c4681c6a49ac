import type { TrainInput } from '../../store/monitors/relevance.ts';
import type { JobRunner } from './runner.ts';

/** Learns a monitor's relevance filter from its marks. */
export const trainFilter: JobRunner<TrainInput> = async ({ store, pool }, { input: { monitorId } }, task) => {
  const trained = await pool.run('trainFilter', await store.relevance.marks(monitorId));
  await store.relevance.save(task, monitorId, trained);
};
