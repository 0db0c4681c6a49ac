import type { Sentiment } from '../../domain/document.ts';
import type { HotSpot } from '../../domain/trend.ts';
import { heaviest } from '../sparse.ts';
import { canopies, refine } from './canopy.ts';
import { KeywordSpace } from './keyword-space.ts';

const SPOT_KEYWORDS = 8;

/** What hot spots and clouds know of a document. */
export interface Keyed {
  id: number;
  /** The best first. */
  keywords: string[];
  sentiment?: Sentiment;
}

/** Canopy clustering picks the number of spots and their seeds, and K-means refines them. The largest come first. */
export function findHotSpots(documents: Keyed[]): Omit<HotSpot, 'label'>[] {
  const space = new KeywordSpace(documents.map(({ keywords }) => keywords));
  const spots = refine(space, canopies(space)).map((rows) => {
    const tone = { negative: 0, neutral: 0, positive: 0 };
    const members = rows.map((row) => documents[row] as Keyed);
    for (const { sentiment } of members) if (sentiment) tone[sentiment]++;
    return {
      keywords: heaviest(space.centreOf(rows), SPOT_KEYWORDS).map(([term]) => space.words[term] as string),
      size: rows.length,
      tone,
      documentIds: members.map(({ id }) => id),
    };
  });
  return spots.sort((a, b) => b.size - a.size);
}
