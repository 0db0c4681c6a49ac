import type { Selection } from '../domain/selection.ts';
import type { HotSpots } from '../domain/trend.ts';
import type { Workshop } from './dictionary.ts';

/** Of a larger selection, the newest are read. */
const MAX_DOCUMENTS = 10_000;

/** A post has no title, so its first words stand in. */
const LABEL_LENGTH = 80;

export async function hotSpotsOf({ store, pool }: Workshop, selection: Selection, limit: number): Promise<HotSpots> {
  const documents = await store.samples.keywords(selection, MAX_DOCUMENTS);
  const found = (await pool.run('findHotSpots', documents)).slice(0, limit);
  const openings = await store.samples.openings(
    found.flatMap(({ documentIds }) => documentIds.slice(0, 1)),
    LABEL_LENGTH,
  );
  const labels = new Map(openings.map(({ id, title, text }) => [id, title ?? text]));
  return {
    spots: found.map((spot) => ({
      label: labels.get(spot.documentIds[0] as number) ?? spot.keywords.join(' '),
      ...spot,
    })),
    read: documents.length,
    scattered: found.reduce((left, { size }) => left - size, documents.length),
  };
}
