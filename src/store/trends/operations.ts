import type { StoryBrief } from '../../domain/story.ts';
import type { StoryTrend, Thresholds } from '../../domain/trend.ts';
import { read, type Session, write } from '../engine/session.ts';
import { shownQuery } from '../monitors/selecting.ts';
import { putState } from '../state/state.ts';
import { loadBriefs } from '../stories/briefs.ts';
import type { Counted } from './history.ts';
import { hourByHour, loadThresholds, storyTrends, THRESHOLDS_STATE, todayAt, trendAt } from './measure.ts';

/** A monitor that does not exist is a mistake, and not a quiet one. */
function checked<Rest extends unknown[], Result>(
  measure: (session: Session, selection: Counted, ...rest: Rest) => Promise<Result>,
): typeof measure {
  return async (session, selection, ...rest) => {
    await shownQuery(session, selection);
    return measure(session, selection, ...rest);
  };
}

type Ranked = Record<'hot' | 'rising', (StoryTrend & Omit<StoryBrief, 'id'>)[]>;

/** The stories with the most attention, and those with the most growth. */
async function rankStories(session: Session, selection: Counted, limit: number, at?: number): Promise<Ranked> {
  const all = await storyTrends(session, selection, at);
  const best = async (by: 'attention' | 'growth'): Promise<Ranked['hot']> => {
    // One document is no trend.
    const top = all
      .filter((trend) => trend[by] > 1)
      .sort((a, b) => b[by] - a[by] || b.attention - a.attention || b.story - a.story)
      .slice(0, limit);
    const briefs = await loadBriefs(
      session,
      top.map(({ story }) => story),
    );
    const byId = new Map(briefs.map(({ id, ...brief }) => [id, brief]));
    return top.flatMap((trend) => {
      const brief = byId.get(trend.story);
      return brief ? { ...trend, ...brief } : [];
    });
  };
  return { hot: await best('attention'), rising: await best('growth') };
}

export const trends = {
  thresholds: read(loadThresholds),

  /** What is left out stays as it is. */
  setThresholds: write(async (session, changes: Partial<Thresholds>): Promise<Thresholds> => {
    const thresholds = { ...(await loadThresholds(session)), ...changes };
    await putState(session, THRESHOLDS_STATE, thresholds);
    return thresholds;
  }),

  of: read(checked(trendAt)),
  hours: read(checked(hourByHour)),
  today: read(checked(todayAt)),
  stories: read(checked(rankStories)),
};
