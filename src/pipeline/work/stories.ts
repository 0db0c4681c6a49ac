import { assign } from '../../analyze/stories/assign.ts';
import { catchUp, createMemory, type Memory, propose } from '../../analyze/stories/memory.ts';
import type { Assignment, Newcomer, Proposal, StoryChanges } from '../../domain/grouping.ts';

/** It lasts from call to call, so these functions need a pool of one thread, kept for them. */
let memory: Memory | undefined;

function remember(changes?: StoryChanges): Memory {
  if (changes?.reset) memory = createMemory();
  if (!memory) throw new Error('The thread that held the stories has been replaced');
  if (changes) catchUp(memory, changes);
  return memory;
}

export function assignStories(newcomers: Newcomer[], frozen: boolean, changes?: StoryChanges): Assignment {
  return assign(remember(changes), newcomers, frozen);
}

export function proposeStories(newcomers: Newcomer[], changes: StoryChanges): Proposal[] {
  const known = remember(changes);
  return newcomers.map((newcomer) => propose(known, newcomer));
}
