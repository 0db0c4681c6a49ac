import type { Attention, StoryTrend, Thresholds } from '../../domain/trend.ts';
import { HOUR_MS } from '../../text/zone.ts';
import { type Mark, type Span, within } from './marks.ts';

/** The window of attention that ends with the instant `at`. */
export function windowAt(at: number, { attentionHours }: Thresholds): Span {
  return { from: at + 1 - attentionHours * HOUR_MS, to: at + 1 };
}

/** All the time that `measureAttention` looks at. */
export function attentionSpan(at: number, thresholds: Thresholds): Span {
  return { from: windowAt(at - thresholds.focusHours * HOUR_MS, thresholds).from, to: at + 1 };
}

export function measureAttention(marks: Mark[], at: number, thresholds: Thresholds): Attention {
  const attention = within(marks, windowAt(at, thresholds)).length;
  // A bare date cannot be placed within hours, and a backlog always thickens toward the present.
  const live = marks.filter(({ timed, backfill }) => timed && !backfill);
  const liveAt = (instant: number): number => within(live, windowAt(instant, thresholds)).length;
  const growth = liveAt(at) - liveAt(at - thresholds.focusHours * HOUR_MS);
  return { attention, hot: attention >= thresholds.hot, growth, focus: growth >= thresholds.focus };
}

export function measureStories(marks: Mark[], at: number, thresholds: Thresholds): StoryTrend[] {
  const byStory = new Map<number, Mark[]>();
  for (const mark of marks) {
    if (mark.story !== undefined) byStory.getOrInsert(mark.story, []).push(mark);
  }
  return [...byStory].map(([story, members]) => ({ story, ...measureAttention(members, at, thresholds) }));
}
