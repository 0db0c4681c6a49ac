import type { Gap } from '../../domain/activity.ts';
import type { Comparison, Thresholds } from '../../domain/trend.ts';
import { DAY_MS, MINUTE_MS, offsetAt } from '../../text/zone.ts';
import { type Mark, type Span, volumeOf, within } from './marks.ts';

/** How far above the usual a burst must be, in standard deviations of counts that arrive by chance. */
const MIN_DEVIATIONS = 3;

export interface History {
  marks: Mark[];
  /** When each source was not watched. */
  gaps: Map<number, Gap[]>;
  timezone: string;
}

/** The same hours by the clock, some days before. */
export function daysBefore({ from, to }: Span, days: number, timezone: string): Span {
  const then = from - days * DAY_MS;
  const start = then + (offsetAt(timezone, from) - offsetAt(timezone, then)) * MINUTE_MS;
  return { from: start, to: start + to - from };
}

/** Each source is set against its own earlier days, so that adding one, or losing one for a while, moves nothing. */
export function compareWithUsual({ marks, gaps, timezone }: History, span: Span, thresholds: Thresholds): Comparison {
  const earlier = Array.from({ length: thresholds.baselineDays }, (_, day) => daysBefore(span, day + 1, timezone));
  const watched = (source: number, { from, to }: Span): boolean =>
    !gaps.get(source)?.some(({ since, until }) => since < to && until > from);
  const days = new Map(
    [...gaps.keys()].map((source) => [source, earlier.filter((day) => watched(source, day)).length]),
  );
  const shareOf = ({ source }: Mark): number => 1 / (days.get(source) as number);

  const actual = volumeOf(within(marks, span).filter((mark) => mark.timed && !mark.backfill && days.get(mark.source)));
  if (!days.values().some(Boolean)) return { ...span, actual, burst: false };
  const baseline = earlier.flatMap((day) =>
    within(marks, day).filter((mark) => mark.timed && watched(mark.source, day)),
  );
  const usual = volumeOf(baseline, shareOf);
  // The count varies by chance, and so does a mean of few days.
  const variance = usual.documents + volumeOf(baseline, (mark) => shareOf(mark) ** 2).documents;
  const bar = Math.max(
    thresholds.burstDocuments,
    thresholds.burstRatio * usual.documents,
    usual.documents + MIN_DEVIATIONS * Math.sqrt(variance),
  );
  // Shares such as sevenths do not sum exactly.
  return { ...span, actual, usual, burst: actual.documents >= bar - 1e-9 };
}
