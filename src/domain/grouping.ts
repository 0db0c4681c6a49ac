import type { Merge } from './analysis.ts';

/** Weighted terms, each packed into one number, ascending. */
export type Vector = Int32Array;

export interface Keyword {
  word: string;
  /** How often it occurs in the part of the document that was read. */
  count: number;
}

/** All that stories and reprints need of a document. Any worker can compute it. */
export interface Profile {
  vector: Vector;
  /** Of its body, if that is long enough to tell a copy from a coincidence. */
  print?: Int32Array;
  /** Whether its body may be only a notice, such as a paywall's. Two such documents are not copies of each other. */
  doubtful: boolean;
  /** Of what it says, so that a new dictionary does not look like an edit. */
  digest: number;
  /** How many terms it has. */
  length: number;
  /** Its most frequent words, of which the rarest in the stream become its keywords. */
  shortlist: [word: string, count: number, entry: number][];
  proposal?: Proposal;
}

/** The stories that a worker found nearest, among those it knew at `clock`. */
export interface Proposal {
  clock: number;
  stories: number[];
}

/** A document to be given its story. */
export interface Newcomer {
  id: number;
  profile: Profile;
  published?: number;
  fetchedAt: number;
  /** False for imports and reprocessing. */
  fresh: boolean;
  thread?: string;
  /** The story of the posts of its thread that have one. */
  threadStory?: number;
  /** If it has been analysed before. */
  previous?: { story: number; digest: number; print?: Int32Array; pinned: boolean };
}

/** A story that can still take documents. */
export interface Centroid {
  id: number;
  /** The mean of its documents' vectors, in which the latest count most. */
  vector: Vector;
  size: number;
  /** How many of its documents give a date, and their mean time. */
  dated: number;
  time: number;
  /** The mean logarithm of its documents' lengths. */
  logLength: number;
  /** When its latest document was fetched, and whether that was news then. */
  fetchedAt: number;
  live: boolean;
  /** The clock at its last change. */
  touched: number;
}

/** Where the stories stand. The clock counts the documents placed; the epoch, the changes that users have made. */
export interface Head {
  clock: number;
  epoch: number;
  lastStory: number;
}

/** Document frequencies: a whole table, or what a batch added to it. */
export interface FrequencyChange {
  whole: boolean;
  data: Int32Array;
}

/** What the store holds beyond a known head, or with `reset` all that it holds. */
export interface StoryChanges {
  head: Head;
  reset: boolean;
  frequencies: FrequencyChange[];
  /** In the order of their last change. */
  centroids: Centroid[];
  /** Stories that a user has shaped. */
  curated: number[];
  /** The latest fingerprints, oldest first. */
  prints: { id: number; story: number; print: Int32Array; doubtful: boolean }[];
}

export interface Placement {
  id: number;
  story: number;
  /** A document with the same text. */
  copyOf?: number;
  /** False if it had been placed before. */
  first: boolean;
  /** Whether an edit has made another text of it. */
  rewritten: boolean;
  keywords: Keyword[];
  digest: number;
  print?: Int32Array;
  doubtful: boolean;
}

/** All that a batch changes. */
export interface Assignment {
  from: Head;
  head: Head;
  /** Their stories are those that stand after the merges. */
  placements: Placement[];
  merges: Merge[];
  changed: Centroid[];
  retired: number[];
  frequencies: FrequencyChange;
}

/** How many fingerprints are kept at hand, which takes 15 MB. A copy of an older text is not known for one. */
export const RECENT_PRINTS = 60_000;
