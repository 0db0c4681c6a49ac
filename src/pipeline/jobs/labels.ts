import type { ModelTask } from '../../domain/model.ts';
import type { RelabelInput, RelabelState } from '../../store/labels/relabel.ts';
import type { JobRunner } from './runner.ts';

/** One round of learning from corrections and the stream. It writes nothing until it ends, so it is one slice. */
export const learn: JobRunner<{ task: ModelTask }> = async ({ store, pool }, { input: { task } }, lease) => {
  const { input, footing } = await store.models.loadRound(task);
  const adaptation = await pool.run('adapt', input);
  const corrections = input.lessons.filter(({ corrected }) => corrected).length;
  await store.models.finishRound(lease, task, { ...adaptation, footing, documents: input.lessons.length, corrections });
};

export const relabel: JobRunner<RelabelInput, RelabelState> = ({ store }, job, lease) =>
  store.labels.relabel(job, lease);
