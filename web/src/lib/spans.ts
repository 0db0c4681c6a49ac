/** From its first UTF-16 offset up to, not including, its second. */
export type Span = readonly [start: number, end: number];

export interface Piece {
  start: number;
  text: string;
  marked: boolean;
}

/** Cuts `text`, which begins at `offset` of what the spans refer to. Spans may overlap, or reach outside it. */
export function cutAtSpans(text: string, spans: readonly Span[], offset = 0): Piece[] {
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
  for (const [from, to] of spans.toSorted((a, b) => a[0] - b[0])) {
    take(from - offset, false);
    take(to - offset, true);
  }
  take(text.length, false);
  return pieces;
}
