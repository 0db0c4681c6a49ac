import type { Document, Sentiment } from './document.ts';
import type { Tally } from './selection.ts';

/** Enough to name a story. */
export interface StoryBrief {
  id: number;
  headline: string;
  /** The document that gave the headline. */
  lead: number;
  url?: string;
  keywords: string[];
}

/** `hot` puts first the stories with most documents lately; `negative`, those with most negative ones. */
export const STORY_ORDERS = ['hot', 'largest', 'newest', 'negative'] as const;
export type StoryOrder = (typeof STORY_ORDERS)[number];

/** A story in a list. Its figures count the selected documents only. */
export interface StoryItem extends StoryBrief {
  documents: number;
  reprints: number;
  sites: number;
  tone: Record<Sentiment, number>;
  /** The times of its earliest and latest documents. */
  first: number;
  last: number;
  /** Its dated documents, counted in equal steps from `first` to `last`. */
  activity: number[];
}

/** Enough to show and link a document. */
export type Citation = Pick<Document, 'id' | 'title' | 'url' | 'site' | 'published' | 'time'>;

export interface Story extends StoryItem {
  /** Sentences as they were written, earliest first. */
  summary: { text: string; document: Citation }[];
  /** Who reported first, as far as is known. */
  earliest: Citation;
  /** Its turns, earliest first: the chief report of each stretch of time. */
  milestones: (Citation & { reprints: number })[];
  /** Its most reprinted reports, the most first. */
  reprinted: (Citation & { reprints: number })[];
  /** Its documents by period and tone. */
  timeline: Tally & { period: 'hour' | 'day' | 'month' };
  bySite: { site: string; count: number }[];
}

/** Why a reprint is thought to come from its parent. */
export interface Evidence {
  /**
   * The strongest sign: its credit line names the parent, it has the parent's new headline, its text is nearer the
   * parent's than the original's, or else only that the original came first.
   */
  basis: 'credit' | 'headline' | 'text' | 'time';
  credit?: string;
  /** How long after the parent it appeared, if both give a time of day. */
  lagMs?: number;
  /** The share of its text that is in the parent's, from 0 to 1. */
  overlap: number;
}

/** Who took a text from whom. */
export interface Spread {
  /** The earliest known copy. */
  original: number;
  total: number;
  /** The original, and then its reprints from the earliest on. */
  copies: (Citation & { parent?: number; evidence?: Evidence })[];
}
