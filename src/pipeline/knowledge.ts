import { LABELS_STATE } from '../domain/model.ts';
import { WATCHES_STATE } from '../domain/monitor.ts';
import type { Context } from './context.ts';
import { followWords } from './dictionary.ts';
import { followState } from './shared.ts';
import type { Knowledge } from './work/analyzer.ts';

/** Gives what the analysers need, as it stands now. It is asked for each batch, so follow state with `followState`. */
export function followKnowledge({ store, settings }: Context): (ids: number[]) => Promise<Knowledge> {
  const watches = followState(store, WATCHES_STATE, () => store.monitors.watches());
  const words = followWords(store);
  const labels = followState(store, LABELS_STATE, () => store.labels.setup());
  return async (ids) => ({
    labels: await labels(),
    pinned: await store.labels.pinned(ids),
    words: await words(),
    timezone: settings.timezone,
    watches: await watches(),
  });
}
