import type { Centroid } from '../../domain/grouping.ts';
import { DAY_MS } from '../../text/zone.ts';
import type { Frequencies } from './frequencies.ts';
import { isHanTerm, isName, lengthOf, termIn } from './vector.ts';

/** Nearness in time falls to its floor over days, and the floor, which forgives wrong dates, over a year. */
const DECAY_DAYS = 10;
const FLOOR = 0.2;
const FLOOR_DAYS = 365;

/** A big story runs longer: past this size, its days stretch with the square root of its size. */
const SMALL_STORY = 4;

/** With no date to go by, documents count as fairly near if they were fetched within two weeks. */
const UNDATED = 0.7;
const UNDATED_DAYS = 14;

/**
 * Reports of one event share its people and places, while articles on one subject share only its jargon. So Chinese
 * texts get this part of their cosine for nothing, and must earn the rest with names, which count this many times.
 */
const WITHOUT_NAMES = 0.35;
const NAME_CREDIT = 2;

/** The cosine that is needed at each length in terms. Between these lengths it moves evenly with their logarithm. */
const THRESHOLDS: [logLength: number, cosine: number][] = [
  [Math.log(8), 0.12],
  [Math.log(40), 0.25],
  [Math.log(200), 0.19],
];

/** Chinese reports of one event share fewer words than English ones. */
const HAN_THRESHOLD = 0.5;

/** A loose story lies near everything. Its score is multiplied by its cohesion to this power. */
const COHESION_POWER = { document: 0.1, stories: 0.2 };

/** Two stories of several documents each must pass the threshold by this much. */
const MERGE_MARGIN = 1.5;

function decay(days: number): number {
  return (1 - FLOOR) * Math.exp(-days / DECAY_DAYS) + FLOOR * Math.exp(-days / FLOOR_DAYS);
}

export function nearness(a: Centroid, b: Centroid): number {
  const stretch = Math.sqrt(Math.max(a.size, b.size, SMALL_STORY) / SMALL_STORY);
  if (a.dated && b.dated) return decay(Math.abs(a.time - b.time) / DAY_MS / stretch);
  return UNDATED * decay(Math.max(0, Math.abs(a.fetchedAt - b.fetchedAt) / DAY_MS - UNDATED_DAYS));
}

function thresholdAt(logLength: number): number {
  let [from, low] = THRESHOLDS[0] as [number, number];
  for (const [to, high] of THRESHOLDS) {
    if (logLength <= to) return to === from ? high : low + ((high - low) * (logLength - from)) / (to - from);
    [from, low] = [to, high];
  }
  return low;
}

function squaresOf(values: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < values.length; at++) sum += (values[at] as number) ** 2;
  return sum;
}

/** Gives a function that scores stories against one. Above 1, the two are about the same event. */
export function scorerFor(one: Centroid, frequencies: Frequencies): (other: Centroid) => number {
  const { vector: own } = one;
  const ownWorths = frequencies.worths(own).slice();
  const ownSquares = squaresOf(ownWorths);
  const han = isHanTerm(termIn(own.at(-1) ?? 0));
  const ownCohesion = lengthOf(own);

  function likeness({ vector }: Centroid): number {
    const worths = frequencies.worths(vector);
    let shared = 0;
    let names = 0;
    for (let at = 0, i = 0; at < vector.length; at++) {
      const term = termIn(vector[at] as number);
      while (i < own.length && termIn(own[i] as number) < term) i++;
      if (i === own.length || termIn(own[i] as number) !== term) continue;
      const product = (worths[at] as number) * (ownWorths[i] as number);
      shared += product;
      if (isName(term)) names += product;
    }
    const earned = han ? Math.min(shared, WITHOUT_NAMES * shared + NAME_CREDIT * names) : shared;
    return earned && earned / Math.sqrt(squaresOf(worths) * ownSquares);
  }

  return (other) => {
    const several = one.size > 1 && other.size > 1;
    const cohesion = (ownCohesion * lengthOf(other.vector)) ** COHESION_POWER[several ? 'stories' : 'document'];
    const length = one.id
      ? (thresholdAt(one.logLength) + thresholdAt(other.logLength)) / 2
      : thresholdAt(one.logLength);
    const threshold = length * (han ? HAN_THRESHOLD : 1) * (several ? MERGE_MARGIN : 1);
    return (likeness(other) * nearness(one, other) * cohesion) / threshold;
  };
}
