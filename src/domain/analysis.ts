import type { Sentiment } from './document.ts';
import type { Profile } from './grouping.ts';
import type { Match } from './monitor.ts';

/** What the classify stage finds in one document. Each analyser adds its own fields. */
export interface Analysis {
  profile?: Profile;
  category?: string;
  subcategory?: string;
  sentiment?: Sentiment;
  /** `version` is that of the monitors when it was read. */
  matches?: { version: number; found: Match[] };
}

/** A document that the cluster stage has just put in its story. */
export interface Placed {
  id: number;
  story: number;
  reprintOf?: number;
  /** False if it had been analysed before, and has been edited or read again. */
  first: boolean;
  /** False for imports and reprocessing. */
  fresh: boolean;
}

/** The story `from` has become part of `into`. */
export interface Merge {
  from: number;
  into: number;
}
