import type { Centroid, Proposal } from '../../domain/grouping.ts';
import type { Frequencies } from './frequencies.ts';
import { nearness, scorerFor } from './similarity.ts';
import { termIn } from './vector.ts';

/** Terms of a story: those that it keeps, those that it is indexed by, and those that it looks for others by. */
const KEPT_TERMS = 120;
const INDEXED_TERMS = 16;
const SOUGHT_TERMS = 24;

/** A term lists only the stories that changed last, which keeps the cost of a search flat. */
const STORIES_PER_TERM = 32;

/** So many stories are scored in full. */
const CANDIDATES = 6;

/**
 * In a crowded subject many stories score well, and the best must stand out. Its threshold rises by this many times
 * the score of the last candidate, but not without limit, or a story that had once split could never heal.
 */
const CROWDING = 1.5;
const MAX_CROWDING = 1.5;

/** About 30 MB. When a quarter more have begun, the least promising retire. */
const ACTIVE_STORIES = 16_000;

/** A story's claim to stay: a recent change, more than one document, and above all being news rather than backlog. */
function claimOf({ touched, size, live }: Centroid, capacity: number): number {
  return touched + (size > 1 ? capacity : 0) + (live ? 20 * capacity : 0);
}

/** The stories that can still take documents, with an inverted index of their best terms. */
export class ActiveStories {
  readonly byId = new Map<number, Centroid>();
  /** Each list is in the order of its stories' changes. It may name stories that are gone. */
  private readonly postings = new Map<number, number[]>();

  private readonly frequencies: Frequencies;
  private readonly capacity: number;

  constructor(frequencies: Frequencies, capacity = ACTIVE_STORIES) {
    this.frequencies = frequencies;
    this.capacity = capacity;
  }

  /** Call it for a story that is new or has changed. */
  put(story: Centroid): void {
    const { frequencies } = this;
    if (story.vector.length > KEPT_TERMS) {
      const least = frequencies.bar(story.vector, KEPT_TERMS);
      story.vector = story.vector.filter((entry) => frequencies.worth(entry) >= least);
    }
    this.byId.set(story.id, story);
    for (const entry of this.best(story, INDEXED_TERMS)) {
      const ids = this.postings.get(termIn(entry));
      if (!ids) this.postings.set(termIn(entry), [story.id]);
      else if (ids.at(-1) !== story.id) {
        const at = ids.lastIndexOf(story.id);
        if (at >= 0 || ids.length >= STORIES_PER_TERM) ids.splice(Math.max(at, 0), 1);
        ids.push(story.id);
      }
    }
  }

  private best({ vector }: Centroid, count: number): number[] {
    const least = this.frequencies.bar(vector, count);
    const best: number[] = [];
    for (let at = 0; at < vector.length && best.length < 2 * count; at++)
      if (this.frequencies.worth(vector[at] as number) >= least) best.push(vector[at] as number);
    return best;
  }

  /** The likeliest of the stories that have changed since a time on the clock. */
  private search(one: Centroid, since: number): Centroid[] {
    const sums = new Map<Centroid, number>();
    for (const entry of this.best(one, SOUGHT_TERMS)) {
      const ids = this.postings.get(termIn(entry)) ?? [];
      const worth = this.frequencies.worth(entry);
      for (let at = ids.length - 1; at >= 0; at--) {
        const story = this.byId.get(ids[at] as number);
        if (!story || story === one) continue;
        if (story.touched <= since) break;
        sums.set(story, (sums.get(story) ?? 0) + worth);
      }
    }
    const top: { story: Centroid; sum: number }[] = [];
    for (const [story, words] of sums) {
      const last = top[CANDIDATES - 1]?.sum ?? 0;
      const sum = words > last ? words * nearness(one, story) : 0;
      if (sum <= last) continue;
      const at = top.findIndex((other) => other.sum < sum);
      top.splice(at < 0 ? top.length : at, 0, { story, sum });
    }
    return top.slice(0, CANDIDATES).map(({ story }) => story);
  }

  /** Best first. A worker's proposal stands for all stories that have not changed since it was made. */
  rank(one: Centroid, proposal?: Proposal): { story: Centroid; score: number }[] {
    const proposed = proposal?.stories.flatMap((id) => this.byId.get(id) ?? []) ?? [];
    const candidates = [...new Set([...this.search(one, proposal?.clock ?? -1), ...proposed])];
    if (!candidates.length) return [];
    const score = scorerFor(one, this.frequencies);
    return candidates.map((story) => ({ story, score: score(story) })).sort((a, b) => b.score - a.score);
  }

  /** The story about the same event, if there is one. */
  match(one: Centroid, proposal?: Proposal): Centroid | undefined {
    const ranked = this.rank(one, proposal);
    const threshold = 1 + Math.min(MAX_CROWDING, CROWDING * (ranked[CANDIDATES - 1]?.score ?? 0));
    return ranked[0] && ranked[0].score > threshold ? ranked[0].story : undefined;
  }

  /** Returns the ids of those that it retires. */
  retire(): number[] {
    const { byId, capacity } = this;
    if (byId.size < 1.25 * capacity) return [];
    const ranked = [...byId.values()].sort((a, b) => claimOf(b, capacity) - claimOf(a, capacity) || b.id - a.id);
    const retired = ranked.slice(capacity).map(({ id }) => id);
    for (const id of retired) byId.delete(id);
    for (const [term, ids] of this.postings) {
      const left = ids.filter((id) => byId.has(id));
      if (!left.length) this.postings.delete(term);
      else if (left.length < ids.length) this.postings.set(term, left);
    }
    return retired;
  }
}
