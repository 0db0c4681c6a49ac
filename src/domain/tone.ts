import type { Sentiment } from './document.ts';
import type { Place } from './selection.ts';

/** A sentence that weighed on a tone. All places are offsets in its field. */
export interface Evidence extends Place {
  field: 'title' | 'text';
  text: string;
  /** Its share of the tone's score. */
  score: number;
  /** The loaded words, each with any word that negates or strengthens it. */
  words: (Place & { score: number })[];
}

export interface Tone {
  sentiment: Sentiment;
  /** Negative from -1 down, and positive from 1 up. */
  score: number;
  /** The weightiest first. */
  evidence: Evidence[];
}
