import { LABELS_STATE } from '../domain/model.ts';
import { WATCHES_STATE } from '../domain/monitor.ts';
import type { Context } from './context.ts';
import { followWords } from './dictionary.ts';
import { followState } from './shared.ts';
import type { Knowledge } from './work/analyzer.ts';

/** Gives what the analysers need, as it stands now. It is asked for each batch, so follow state with `followState`. */
export function followKnowledge({ store, settings }: Context): (ids: number[]) => Promise<Knowledge> {
  const currentWatches = followState(store, WATCHES_STATE, () => store.monitors.watches());
  const currentWords = followWords(store);
  const currentLabels = followState(store, LABELS_STATE, () => store.labels.setup());
  return async (ids) => {
    // Asked together, they wake the store's thread once.
    const [labels, pinned, words, watches] = await Promise.all([
      currentLabels(),
      store.labels.pinned(ids),
      currentWords(),
      currentWatches(),
    ]);
    return { labels, pinned, words, watches, timezone: settings.timezone };
  };
}
