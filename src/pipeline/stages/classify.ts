import type { Context } from '../context.ts';
import { followKnowledge } from '../knowledge.ts';
import { createScout } from '../scout.ts';
import type { Stage } from '../stage.ts';

/** Segments each new or changed document once, and runs every analyser on it. */
export function classifyStage(context: Context): Stage {
  const { store, pool } = context;
  const currentKnowledge = followKnowledge(context);
  const scout = createScout(context);
  return {
    close: scout.close,
    queue: 'classify',
    batch: 64,
    concurrency: pool.analysts + 1,
    async handle(tasks) {
      const ids = tasks.map((task) => task.ref);
      const [documents, knowledge] = await Promise.all([store.search.facts(ids), currentKnowledge(ids)]);
      const analyses = await pool.run('analyzeDocuments', documents, knowledge);
      await scout.propose(documents, analyses);
      const byId = new Map(documents.map(({ id }, i) => [id, analyses[i]]));
      await store.analysis.finish(tasks.map((task) => ({ task, analysis: byId.get(task.ref) })));
    },
  };
}
