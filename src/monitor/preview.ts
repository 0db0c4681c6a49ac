import type { Hit, Selection } from '../domain/selection.ts';
import { checkStanding } from '../query/standing.ts';
import type { Store } from '../store/index.ts';
import { DAY_MS } from '../text/zone.ts';
import type { MaskSuggestion } from './masks.ts';

/** What a monitor would hold, before it is saved. */
export interface Preview {
  count: number;
  lastWeek: number;
  /** The newest. */
  items: Hit[];
  masks: MaskSuggestion[];
}

/** Masks are suggested from this many of the newest matches. */
const SAMPLE = 100;

export async function previewMonitor(store: Store, selection: Selection, limit: number): Promise<Preview> {
  const { query = '', masks = [] } = selection;
  checkStanding(query, masks);
  const [{ suggestMasks }, count, lastWeek, { items }] = await Promise.all([
    import('./masks.ts'),
    store.search.count(selection),
    store.search.count({ ...selection, from: Date.now() - 7 * DAY_MS }),
    store.search.list(selection, { limit: Math.max(limit, SAMPLE) }),
  ]);
  const documents = items.map(({ document }) => document);
  return { count, lastWeek, items: items.slice(0, limit), masks: suggestMasks(query, masks, documents) };
}
