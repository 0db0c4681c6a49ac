import type { StoryTrend, Thresholds } from '../../domain/trend.ts';
import { read, write } from '../engine/session.ts';
import { putState } from '../state/state.ts';
import type { Counted } from './history.ts';
import { hourByHour, loadThresholds, storyTrends, THRESHOLDS_STATE, todayAt, trendAt } from './measure.ts';

export const trends = {
  thresholds: read(loadThresholds),

  /** What is left out stays as it is. */
  setThresholds: write(async (session, changes: Partial<Thresholds>): Promise<Thresholds> => {
    const thresholds = { ...(await loadThresholds(session)), ...changes };
    await putState(session, THRESHOLDS_STATE, thresholds);
    return thresholds;
  }),

  of: read(trendAt),
  hours: read(hourByHour),
  today: read(todayAt),

  /** The stories with the most attention, and those with the most growth, as of the end of the selection's period. */
  stories: read(async (session, selection: Counted, limit: number): Promise<Record<'hot' | 'rising', StoryTrend[]>> => {
    const all = await storyTrends(session, selection, Math.min(selection.to ?? Number.POSITIVE_INFINITY, Date.now()));
    // One document is no trend.
    const best = (by: 'attention' | 'growth'): StoryTrend[] =>
      all
        .filter((trend) => trend[by] > 1)
        .sort((a, b) => b[by] - a[by] || b.attention - a.attention || b.story - a.story)
        .slice(0, limit);
    return { hot: best('attention'), rising: best('growth') };
  }),
};
