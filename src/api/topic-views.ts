import type { Selection } from '../domain/selection.ts';
import { commonestSpellings } from '../domain/spelling.ts';
import type { Topic } from '../domain/topic.ts';
import { type Preview, previewMonitor } from '../monitor/preview.ts';
import { tryTopic } from '../pipeline/topics.ts';
import type { Store } from '../store/index.ts';
import { isHanCode, termOf } from '../text/terms.ts';
import { DAY_MS } from '../text/zone.ts';
import { runAside } from './side-pool.ts';

/** Relevance is not stored, so a preview works it out for this many of the newest matches. */
const JUDGED = 200;

/** Spellings are looked for in the openings of this many documents. */
const SPELT_FROM = { documents: 100, characters: 2000 };

/** A monitor's preview, less what is off its topic. */
export async function previewOnTopic(
  store: Store,
  selection: Selection,
  topicId: number,
  limit: number,
): Promise<Preview & { among?: number }> {
  const topic = await store.topics.get(topicId);
  const all = await previewMonitor(store, selection, JUDGED);
  const scored = await tryTopic({ store, pool: { run: runAside } }, topic, selection, JUDGED);
  const kept = new Set(scored.flatMap(({ id, onTopic }) => (onTopic ? id : [])));
  const hits = all.items.filter(({ document }) => kept.has(document.id));
  const weekAgo = Date.now() - 7 * DAY_MS;
  return {
    count: hits.length,
    lastWeek: hits.filter(({ document }) => document.time >= weekAgo).length,
    among: all.count > JUDGED ? JUDGED : undefined,
    items: hits.slice(0, limit),
    masks: all.masks,
  };
}

/**
 * A topic's heaviest terms as words. English ones are stems, such as `batteri`, so each is spelt as its samples' titles
 * or stored documents have it, and left out if none does.
 */
export async function wordsOfTopic(
  store: Store,
  { keywords, vector, samples }: Topic,
  limit: number,
): Promise<string[]> {
  if (!vector) return keywords.slice(0, limit);
  const terms = vector.slice(0, 3 * limit).map(([term]) => term);
  const stems = terms.filter((term) => /^[a-z]{3,}$/.test(term));
  // Stemming may change a word's last letter, but no earlier one.
  const query = stems.map((stem) => `${stem.length > 4 ? stem.slice(0, -1) : stem}*`).join(' OR ');
  const { documents, characters } = SPELT_FROM;
  const stored = query ? await store.samples.newest({ query, timezone: 'UTC' }, documents, characters) : [];
  const texts = [...samples, ...stored.map(({ title = '', text }) => `${title}\n${text}`)];
  const spellings = commonestSpellings(texts, termOf);
  return terms.flatMap((term) => (isHanCode(term.charCodeAt(0)) ? term : (spellings.get(term) ?? []))).slice(0, limit);
}
