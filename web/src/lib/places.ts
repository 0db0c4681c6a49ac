import type { Place } from '../../../src/domain/selection.ts';

export interface Piece {
  start: number;
  text: string;
  marked: boolean;
}

/** Cuts `text`, which begins at `offset` of what the places refer to. Places may overlap, or reach outside it. */
export function cutAtPlaces(text: string, places: readonly Place[], offset = 0): Piece[] {
  const pieces: Piece[] = [];
  let start = 0;
  const take = (until: number, marked: boolean): void => {
    const end = Math.min(until, text.length);
    if (end <= start) return;
    const last = pieces.at(-1);
    if (last?.marked === marked) last.text += text.slice(start, end);
    else pieces.push({ start, text: text.slice(start, end), marked });
    start = end;
  };
  for (const place of places.toSorted((a, b) => a.start - b.start)) {
    take(place.start - offset, false);
    take(place.end - offset, true);
  }
  take(text.length, false);
  return pieces;
}
