import type { Segmented } from '../../text/segment.ts';
import { verdictOf } from './index.ts';

/** Log-odds against neutral for each point of score. */
const SLOPE = 1.2;
/** A tirade is no surer than a plain complaint, and a user's model must be able to outvote either. */
const MAX_SCORE = 4;
/** Scores come in hundredths, and exactly 1 is not neutral. */
const THRESHOLD = 0.995;

/** The shipped model's log-probabilities, in the order of `SENTIMENTS`. */
export function shippedSentiment({ title, body }: Segmented, lang?: string): number[] {
  const { score } = verdictOf({ title: title.text, text: body.text, lang });
  const bounded = Math.max(-MAX_SCORE, Math.min(MAX_SCORE, score));
  const odds = [SLOPE * (-bounded - THRESHOLD), 0, SLOPE * (bounded - THRESHOLD)];
  const total = Math.log(odds.reduce((sum, each) => sum + Math.exp(each), 0));
  return odds.map((each) => each - total);
}
