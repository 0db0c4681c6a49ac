import type { Sentiment } from '../../domain/document.ts';
import type { Volume } from '../../domain/trend.ts';

/** What trends know of a dated document. */
export interface Mark {
  /** When it was published. A bare date stands for the start of its day. */
  time: number;
  /** False for a bare date. */
  timed: boolean;
  /** 0 if it has none. */
  source: number;
  /** Whether it came with its source's first crawl, or the catch-up after a gap. */
  backfill: boolean;
  story?: number;
  sentiment?: Sentiment;
}

/** From `from` up to, but not including, `to`. */
export interface Span {
  from: number;
  to: number;
}

function firstFrom(marks: Mark[], time: number): number {
  let [low, high] = [0, marks.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((marks[middle] as Mark).time < time) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** `marks` are in order of time, here and in all of this folder. */
export function within(marks: Mark[], { from, to }: Span): Mark[] {
  return marks.slice(firstFrom(marks, from), firstFrom(marks, to));
}

export function volumeOf(marks: Mark[], weightOf: (mark: Mark) => number = () => 1): Volume {
  const volume = { documents: 0, negative: 0, neutral: 0, positive: 0 };
  for (const mark of marks) {
    const weight = weightOf(mark);
    volume.documents += weight;
    if (mark.sentiment) volume[mark.sentiment] += weight;
  }
  return volume;
}
