import type { Head, Newcomer, Proposal, StoryChanges } from '../../domain/grouping.ts';
import { ActiveStories } from './active.ts';
import { centroidOf } from './centroid.ts';
import { Copies } from './copies.ts';
import { Frequencies } from './frequencies.ts';

/** Split stories are looked for each time that this many documents have been placed. */
export const MERGE_PERIOD = 25;

/** A process's copy of what the store holds about stories. */
export interface Memory {
  head: Head;
  frequencies: Frequencies;
  active: ActiveStories;
  copies: Copies;
  curated: Set<number>;
  /** The stories that have changed since the last search for splits. */
  unsettled: Set<number>;
}

export function createMemory(capacity?: number): Memory {
  const frequencies = new Frequencies();
  return {
    head: { clock: 0, epoch: 0, lastStory: 0 },
    frequencies,
    active: new ActiveStories(frequencies, capacity),
    copies: new Copies(),
    curated: new Set(),
    unsettled: new Set(),
  };
}

export function catchUp(memory: Memory, { head, frequencies, centroids, curated, prints }: StoryChanges): void {
  memory.head = head;
  for (const change of frequencies) memory.frequencies.apply(change);
  const settled = head.clock - (head.clock % MERGE_PERIOD);
  memory.unsettled.clear();
  for (const story of centroids) {
    memory.active.put(story);
    if (story.touched > settled) memory.unsettled.add(story.id);
  }
  for (const id of curated) memory.curated.add(id);
  for (const { id, story, print, doubtful } of prints) memory.copies.add(id, story, print, doubtful);
}

/** Scores candidate stories on behalf of the process that assigns them. */
export function propose({ active, head }: Memory, newcomer: Omit<Newcomer, 'id'>): Proposal {
  active.retire();
  return { clock: head.clock, stories: active.rank(centroidOf(newcomer)).map(({ story }) => story.id) };
}
