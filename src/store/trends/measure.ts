import { attentionSpan, measureAttention, measureStories, windowAt } from '../../analyze/trends/attention.ts';
import { compareWithUsual, daysBefore, type History } from '../../analyze/trends/burst.ts';
import { type Span, volumeOf, within } from '../../analyze/trends/marks.ts';
import { Problem } from '../../domain/problem.ts';
import {
  type Comparison,
  DEFAULT_THRESHOLDS,
  type StoryTrend,
  type Thresholds,
  type Today,
  type Trend,
} from '../../domain/trend.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS, offsetAt, startOfDay } from '../../text/zone.ts';
import type { Session } from '../engine/session.ts';
import { getState } from '../state/state.ts';
import { type Counted, countUndated, loadHistory } from './history.ts';

export const THRESHOLDS_STATE = 'thresholds';

const MAX_HOURLY_DAYS = 92;

export async function loadThresholds(session: Session): Promise<Thresholds> {
  return { ...DEFAULT_THRESHOLDS, ...(await getState<Thresholds>(session, THRESHOLDS_STATE)) };
}

const hourUpTo = (at: number): Span => ({ from: at + 1 - HOUR_MS, to: at + 1 });

function loadWithBaseline(session: Session, selection: Counted, span: Span, thresholds: Thresholds): Promise<History> {
  const { from } = daysBefore(span, thresholds.baselineDays, selection.timezone);
  return loadHistory(session, selection, { from, to: span.to });
}

/** The attention and growth of each story, counting only the selection's documents. */
export async function storyTrends(session: Session, selection: Counted, at = Date.now()): Promise<StoryTrend[]> {
  const thresholds = await loadThresholds(session);
  const { marks } = await loadHistory(session, selection, attentionSpan(at, thresholds));
  return measureStories(marks, at, thresholds);
}

/** The hour up to `at`, if it is a burst. A quiet hour is told without reading the earlier days. */
export async function burstAt(session: Session, selection: Counted, at = Date.now()): Promise<Comparison | undefined> {
  const thresholds = await loadThresholds(session);
  const hour = hourUpTo(at);
  const { marks } = await loadHistory(session, selection, hour);
  if (marks.filter(({ backfill }) => !backfill).length < thresholds.burstDocuments) return undefined;
  const comparison = compareWithUsual(await loadWithBaseline(session, selection, hour, thresholds), hour, thresholds);
  return comparison.burst ? comparison : undefined;
}

export async function trendAt(session: Session, selection: Counted, at = Date.now()): Promise<Trend> {
  const thresholds = await loadThresholds(session);
  const hour = hourUpTo(at);
  const baseline = daysBefore(hour, thresholds.baselineDays, selection.timezone);
  const from = Math.min(baseline.from, attentionSpan(at, thresholds).from);
  const history = await loadHistory(session, selection, { from, to: hour.to });
  return {
    at,
    ...measureAttention(history.marks, at, thresholds),
    lastHour: compareWithUsual(history, hour, thresholds),
    undated: await countUndated(session, selection, windowAt(at, thresholds)),
  };
}

/** Each hour of the clock in the selection's period, by default the last day. */
export async function hourByHour(session: Session, selection: Counted): Promise<Comparison[]> {
  const { to = Date.now(), from = to - DAY_MS, timezone } = selection;
  if (to - from > MAX_HOURLY_DAYS * DAY_MS) {
    throw new Problem('too-large', {
      en: `Hours can be compared over ${MAX_HOURLY_DAYS} days at most: choose a shorter period.`,
      zh: `逐小时对比最多支持 ${MAX_HOURLY_DAYS} 天，请缩短时间范围。`,
    });
  }
  const thresholds = await loadThresholds(session);
  const offset = offsetAt(timezone, from) * MINUTE_MS;
  const first = Math.floor((from + offset) / HOUR_MS) * HOUR_MS - offset;
  const history = await loadWithBaseline(session, selection, { from: first, to }, thresholds);
  return Array.from({ length: Math.ceil((to - first) / HOUR_MS) }, (_, hour) => {
    const start = first + hour * HOUR_MS;
    return compareWithUsual(history, { from: start, to: Math.min(start + HOUR_MS, to) }, thresholds);
  });
}

export async function todayAt(session: Session, selection: Counted, at = Date.now()): Promise<Today> {
  const thresholds = await loadThresholds(session);
  const day = { from: startOfDay(selection.timezone, at), to: startOfDay(selection.timezone, at, 1) };
  const history = await loadWithBaseline(session, selection, day, thresholds);
  return {
    total: volumeOf(within(history.marks, day)),
    soFar: compareWithUsual(history, { from: day.from, to: at + 1 }, thresholds),
    undated: await countUndated(session, selection, day),
  };
}
