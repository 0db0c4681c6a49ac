import {
  keywordSource,
  MAX_ALTERNATIVES,
  MAX_KEYWORDS_LENGTH,
  parseKeywords,
  printTerms,
} from '../../crawl/connectors/keywords.ts';
import type { Monitor, Party, Watch } from '../../domain/monitor.ts';
import type { Selection } from '../../domain/selection.ts';
import { searchesFor } from '../../monitor/names.ts';
import type { FillInput } from '../../store/monitors/fill.ts';
import type { KeyedSource } from '../../store/sources/operations.ts';
import { followWords } from '../dictionary.ts';
import type { JobRunner } from './runner.ts';

/** Which of the parties is being filled, and how far. */
interface FillState {
  party: number;
  cursor?: string;
}

/** One source of each kind, for as many of the monitor's names as fit. */
function keywordSources(monitor: Monitor): KeyedSource[] {
  const searches: string[] = [];
  for (const words of monitor.discover.length ? searchesFor(monitor) : []) {
    const search = printTerms(words.map((text) => ({ text: text.replace(/["“”「」]/g, ''), excluded: false })));
    const fits = searches.length < MAX_ALTERNATIVES && [...searches, search].join(', ').length <= MAX_KEYWORDS_LENGTH;
    if (fits && parseKeywords(search).length) searches.push(search);
  }
  if (!searches.length) return [];
  return monitor.discover.flatMap((kind) => keywordSource({ url: `${kind}:${searches.join(', ')}` }) ?? []);
}

/** Starts a monitor's own sources, finds its matches in history, newest first, and sweeps those that it had before. */
export const fillMonitor: JobRunner<FillInput, FillState> = async ({ store, pool, settings }, job, task) => {
  const { input, state = { party: 0 }, done } = job;
  const { timezone } = settings;
  const selectionOf = ({ sourceIds }: Watch, { query, masks }: Party): Selection => ({
    query,
    masks,
    sourceId: sourceIds,
    timezone,
  });

  if (!job.state) {
    const [monitor] = await store.monitors.list([input.monitorId]);
    if (monitor) await store.monitors.keepSources(input, keywordSources(monitor));
  }
  const [watch] = await store.monitors.watches([input.monitorId]);
  const party = watch?.parties[state.party];
  if (!watch || !party) return store.fill.sweep({ task, state, done, total: done }, input);

  // Masks would have the store read every text, for a figure that only sizes a progress bar.
  const counts = job.state
    ? []
    : watch.parties.map((each) => store.search.count(selectionOf(watch, { ...each, masks: [] })));
  const total = (await Promise.all(counts)).reduce((sum, count) => sum + count, job.total ?? 0);
  const { items, cursor } = await store.fill.candidates(selectionOf(watch, party), state.cursor);
  const documents = items.map(({ facts }) => facts);
  const matches = items.length
    ? await pool.run('matchHistory', documents, { ...watch, parties: [party] }, timezone, await followWords(store)())
    : [];
  const found = items.flatMap(
    ({ facts, stamp }, i) => matches[i]?.map((match) => ({ ...match, documentId: facts.id, stamp })) ?? [],
  );
  const next: FillState = cursor ? { party: state.party, cursor } : { party: state.party + 1 };
  await store.fill.save({ task, state: next, done: done + items.length, total, finished: false }, found);
};
