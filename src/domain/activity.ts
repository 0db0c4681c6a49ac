import type { Message } from './problem.ts';
import type { DropReason, Tally } from './source.ts';

/** What became of one address. A list or a feed is only `fetched`. */
export interface Outcome {
  url: string;
  outcome: Tally | 'retry';
  title?: string;
  error?: Message;
}

export interface LogEntry extends Outcome {
  sourceId: number;
  at: number;
}

export interface CrawlMinute {
  /** When the minute began. */
  at: number;
  fetched: number;
  stored: number;
}

/** From a page's fetch until its documents have been analysed. */
export interface Delay {
  documents: number;
  medianMs: number;
  p95Ms: number;
}

export interface Drops {
  reason: DropReason;
  count: number;
  samples: { url: string; error?: Message }[];
}

/** How long the crawl log is kept. */
export const LOG_MINUTES = 360;

/** A time when a source was not watched. Its first gap begins at 0, and ends with its first collection. */
export interface Gap {
  sourceId: number;
  since: number;
  until: number;
  /** When the backlog had been fetched. */
  caughtUpAt?: number;
}

/** Whether a document came with a source's first crawl or its catch-up after a gap, and so is no sign of a surge. */
export function isBackfill(
  gaps: Gap[],
  { publishedAt, fetchedAt }: { publishedAt?: number; fetchedAt: number },
): boolean {
  return gaps.some(({ until, caughtUpAt = Number.POSITIVE_INFINITY }) => {
    const whileCatchingUp = fetchedAt >= until && fetchedAt <= caughtUpAt;
    return whileCatchingUp && (publishedAt === undefined || publishedAt <= until);
  });
}
