import { SENTIMENTS, type Sentiment } from '../domain/document.ts';
import { partiesOf } from '../domain/monitor.ts';
import type { Period, Selection } from '../domain/selection.ts';
import type { Store } from '../store/index.ts';

/** How much is said of one party. */
export interface Voice {
  /** Absent for the monitor's own subject. */
  rival?: number;
  name: string;
  count: number;
  /** Of all parties' counts together. A document that names two parties counts for each. */
  share: number;
  /** Toward the party. */
  tones: Record<Sentiment, number>;
  /** By period, if one was asked for. Periods with no document, and documents with no date, are left out. */
  series: { period: string | number; count: number }[];
}

/** The monitor's subject, and then its rivals. Each count is that of the selection with `rival` set. */
export async function shareOfVoice(
  store: Store,
  selection: Selection & { monitor: number },
  by?: Period,
): Promise<Voice[]> {
  const parties = partiesOf(await store.monitors.get(selection.monitor));
  const voices = await Promise.all(
    parties.map(async ({ id, name }) => {
      const rival = id || undefined;
      const [byTone, byPeriod] = await store.search.tally(
        { ...selection, rival },
        by ? [['sentiment'], [by]] : [['sentiment']],
      );
      const tones = SENTIMENTS.map((tone) => [tone, byTone?.rows.find(({ values }) => values[0] === tone)?.count ?? 0]);
      const series = byPeriod?.rows.map(({ values, count }) => ({ period: values[0] ?? '', count })) ?? [];
      return { rival, name, count: byTone?.total ?? 0, tones: Object.fromEntries(tones) as Voice['tones'], series };
    }),
  );
  const total = voices.reduce((sum, { count }) => sum + count, 0);
  return voices.map((voice) => ({ ...voice, share: total && voice.count / total }));
}
