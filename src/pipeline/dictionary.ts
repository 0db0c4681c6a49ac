import { DICTIONARY_STATE, type Discovery } from '../domain/dictionary.ts';
import type { Store } from '../store/index.ts';
import type { Context } from './context.ts';
import type { Pool } from './pool.ts';
import { followState } from './shared.ts';
import type { Words } from './work/words.ts';

/** A round reads the openings of this many of the newest Chinese documents, which bounds its time and memory. */
const SAMPLE = { documents: 1000, characters: 800 };

/** With fewer new documents than this, a round would find what the last one did. */
const MIN_NEW_DOCUMENTS = 50;
const ROUND_STATE = 'dictionary-round';

/** A store and threads to compute in: the pipeline's, a request's or a command's. */
export interface Workshop {
  store: Store;
  pool: Pick<Pool, 'run'>;
}

export function followWords(store: Store): () => Promise<Words> {
  return followState(store, DICTIONARY_STATE, () => store.dictionary.inUse());
}

/** Looks for new words, if enough has arrived since the last look, and returns those that it added. */
export async function growDictionary({ store, pool }: Workshop, minNew = 0): Promise<Discovery[]> {
  const chinese = { query: 'lang:zh', reprints: false, timezone: 'UTC' };
  const texts = await store.samples.newest(chinese, SAMPLE.documents, SAMPLE.characters);
  const lastId = Number((await store.state.get(ROUND_STATE)) ?? 0);
  if (texts.filter(({ id }) => id > lastId).length < minNew) return [];
  const added = await store.dictionary.addFound(await pool.run('findWords', texts, await followWords(store)()));
  await store.state.put(ROUND_STATE, Math.max(0, ...texts.map(({ id }) => id)));
  return added;
}

export async function growDictionaryIfDue(context: Context): Promise<void> {
  await growDictionary(context, MIN_NEW_DOCUMENTS);
}
