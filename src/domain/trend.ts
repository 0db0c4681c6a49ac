import type { Sentiment } from './document.ts';

export interface Thresholds {
  /** Attention is the number of documents published in this many hours. */
  attentionHours: number;
  /** The attention from which something is hot. */
  hot: number;
  /** Growth is the change in attention over this many hours. */
  focusHours: number;
  /** The growth from which something is a focus. */
  focus: number;
  /** A burst is an hour with at least this many documents, */
  burstDocuments: number;
  /** and this many times the usual, */
  burstRatio: number;
  /** which is the mean of the same hour on this many earlier days. */
  baselineDays: number;
}

export const DEFAULT_THRESHOLDS: Thresholds = {
  attentionHours: 24,
  hot: 10,
  focusHours: 2,
  focus: 5,
  burstDocuments: 8,
  burstRatio: 3,
  baselineDays: 7,
};

/** The least and the most that each may be. All but the ratio are whole numbers. */
export const THRESHOLD_RANGES: Record<keyof Thresholds, [number, number]> = {
  attentionHours: [1, 720],
  hot: [1, 1_000_000],
  focusHours: [1, 720],
  focus: [1, 1_000_000],
  burstDocuments: [1, 1_000_000],
  burstRatio: [1, 1000],
  baselineDays: [1, 28],
};

export interface Attention {
  attention: number;
  hot: boolean;
  /** Negative while it fades. */
  growth: number;
  focus: boolean;
}

export type StoryTrend = Attention & { story: number };

export type Volume = Record<'documents' | Sentiment, number>;

/** A stretch of time beside the same hours on earlier days. Both count only the sources that were watched in both. */
export interface Comparison {
  from: number;
  to: number;
  actual: Volume;
  /** Absent while no earlier day was watched. */
  usual?: Volume;
  burst: boolean;
}

export interface Trend extends Attention {
  at: number;
  /** The hour up to `at`. */
  lastHour: Comparison;
  /** Documents that arrived in the window of attention with no date, and so are not in it. */
  undated: number;
}

export interface Today {
  /** All that was published today, whichever source it came from. */
  total: Volume;
  soFar: Comparison;
  /** Arrived today with no date. */
  undated: number;
}

export interface CloudWord {
  word: string;
  /** Its other spellings, which are counted with it. */
  forms?: string[];
  /** Of those that were read, how many have it as a keyword. */
  documents: number;
}

/** Documents that are alike, found on demand within a selection. */
export interface HotSpot {
  /** The title of its most typical document. */
  label: string;
  keywords: string[];
  size: number;
  tone: Record<Sentiment, number>;
  /** The most typical first. */
  documentIds: number[];
}

export interface HotSpots {
  /** The largest first. */
  spots: HotSpot[];
  /** How many documents were read: the newest of the selection. */
  read: number;
  /** How many of those are in none of the spots. */
  scattered: number;
}
