import { addTo, dot, type Sparse } from '../sparse.ts';
import type { KeywordSpace } from './keyword-space.ts';

/** Cosines. A canopy covers what is this like its first document, and what is as like its centre starts no other. */
const LOOSE = 0.15;
const TIGHT = 0.22;

/** Less like every centre than this, a document is in no spot. */
const MEMBER = 0.18;

/** Centres that are this alike are one spot's. */
const SAME = 0.25;

const MIN_SIZE = 2;
const MAX_SEEDS = 500;
const MAX_ROUNDS = 8;

/** Rows, with those first that have the most in common with all others. */
function byDensity({ vectors }: KeywordSpace): number[] {
  const all: Sparse<number> = new Map();
  for (const vector of vectors) for (const [term, weight] of vector) addTo(all, term, weight);
  const density = vectors.map((vector) => dot(vector, all));
  return [...vectors.keys()].sort((a, b) => (density[b] as number) - (density[a] as number));
}

/** The centres of the largest groups, less those that repeat a larger one's. */
function distinctCentres(space: KeywordSpace, groups: number[][]): Sparse<number>[] {
  const centres: Sparse<number>[] = [];
  for (const rows of groups.toSorted((a, b) => b.length - a.length)) {
    if (centres.length === MAX_SEEDS || rows.length < MIN_SIZE) break;
    const centre = space.centreOf(rows);
    if (centres.every((other) => dot(centre, other) < SAME)) centres.push(centre);
  }
  return centres;
}

/** Canopy clustering (McCallum, Nigam and Ungar, 2000). Gives the rows of each canopy. */
export function canopies(space: KeywordSpace): number[][] {
  const taken = new Uint8Array(space.vectors.length);
  const groups: number[][] = [];
  for (const first of byDensity(space)) {
    if (taken[first]) continue;
    const rows = space.near(space.vectors[first] as Sparse<number>, LOOSE).flatMap(([row]) => (taken[row] ? [] : row));
    taken[first] = 1;
    if (rows.length < MIN_SIZE) continue;
    for (const [row] of space.near(space.centreOf(rows), TIGHT)) taken[row] = 1;
    groups.push(rows);
  }
  return groups;
}

/** Spherical K-means from the given groups. Gives the rows of each cluster, the nearest to its centre first. */
export function refine(space: KeywordSpace, seeds: number[][]): number[][] {
  let groups = seeds;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const best = new Float64Array(space.vectors.length);
    const owners = new Int32Array(best.length).fill(-1);
    const centres = distinctCentres(space, groups);
    for (const [owner, centre] of centres.entries()) {
      for (const [row, cosine] of space.near(centre, MEMBER)) {
        if (cosine <= (best[row] as number)) continue;
        best[row] = cosine;
        owners[row] = owner;
      }
    }
    const next = centres.map((): number[] => []);
    for (const [row, owner] of owners.entries()) next[owner]?.push(row);
    for (const rows of next) rows.sort((a, b) => (best[b] as number) - (best[a] as number));
    const settled = next.join(';') === groups.join(';');
    groups = next;
    if (settled) break;
  }
  return groups.filter((rows) => rows.length >= MIN_SIZE);
}
