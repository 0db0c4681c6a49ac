import type { Assignment, Centroid, Keyword, Newcomer, Placement, Profile } from '../../domain/grouping.ts';
import { absorb, centroidOf } from './centroid.ts';
import { sameness } from './copies.ts';
import { MERGE_PERIOD, type Memory } from './memory.ts';

const KEYWORDS = 10;

/** What one batch has done so far. */
interface Round extends Memory {
  frozen: boolean;
  changed: Set<number>;
  redirects: Map<number, number>;
  threads: Map<string, number>;
}

/** Follows merges to the story that stands. */
export function standing(redirects: Map<number, number>, id: number): number {
  let story = id;
  while (redirects.has(story)) story = redirects.get(story) as number;
  return story;
}

function touch({ active, head, changed, unsettled }: Round, story: Centroid): void {
  story.touched = head.clock;
  active.put(story);
  changed.add(story.id);
  unsettled.add(story.id);
}

/** Two stories that a user has shaped stay apart. Otherwise the larger, or else the older, keeps its id. */
function merge(round: Round, a: Centroid, b: Centroid): void {
  const { active, curated, copies, redirects } = round;
  if (curated.has(a.id) && curated.has(b.id)) return;
  const [into, from] = (a.size - b.size || b.id - a.id) > 0 ? [a, b] : [b, a];
  absorb(into, from);
  active.byId.delete(from.id);
  copies.redirect(from.id, into.id);
  redirects.set(from.id, into.id);
  if (curated.has(from.id)) curated.add(into.id);
  touch(round, into);
}

function mendSplits(round: Round): void {
  const ids = [...round.unsettled];
  round.unsettled.clear();
  for (const id of ids) {
    const story = round.active.byId.get(id);
    const twin = story && round.active.match(story);
    if (story && twin) merge(round, story, twin);
  }
}

/** Adds a document to a story, which may be new or retired, and returns the story's size. */
function join(round: Round, id: number, own: Centroid): number {
  const story = round.active.byId.get(id);
  if (story) absorb(story, own);
  touch(round, story ?? { ...own, id });
  return story?.size ?? 1;
}

function keywordsOf({ frequencies }: Round, { shortlist }: Profile): Keyword[] {
  return shortlist
    .map(([word, count, entry]) => ({ word, count, worth: frequencies.worth(entry) }))
    .sort((a, b) => b.worth - a.worth)
    .slice(0, KEYWORDS)
    .map(({ word, count }) => ({ word, count }));
}

type Choice = Pick<Placement, 'story' | 'copyOf' | 'print'>;

function placeNew(round: Round, newcomer: Newcomer): Choice {
  const { profile, thread = '', threadStory } = newcomer;
  const inherited = threadStory ?? round.threads.get(thread);
  // A reply may quote a whole post, or stray anywhere: it is no reprint, and does not move its story.
  if (inherited) return { story: standing(round.redirects, inherited), print: undefined };
  const own = centroidOf(newcomer);
  const copy = profile.print && round.copies.find(profile.print, profile.doubtful);
  const story = copy?.story ?? round.active.match(own, profile.proposal)?.id ?? ++round.head.lastStory;
  round.frequencies.learn(profile.vector, join(round, story, own), round.frozen);
  if (profile.print) round.copies.add(newcomer.id, story, profile.print, profile.doubtful);
  if (thread) round.threads.set(thread, story);
  return { story, copyOf: copy?.id };
}

/** For a document that an edit has made another text of. Its words were counted once, and are not again. */
function placeAgain(round: Round, newcomer: Newcomer, was: number, pinned: boolean): Choice {
  const { active, copies } = round;
  const { id, profile } = newcomer;
  copies.forget(id);
  if (pinned || newcomer.thread) return { story: was };
  const own = centroidOf(newcomer);
  const former = active.byId.get(was);
  const alone = former?.size === 1 && !round.curated.has(was);
  if (alone) active.byId.delete(was);
  const copy = profile.print && copies.find(profile.print, profile.doubtful);
  const story = copy?.story ?? active.match(own)?.id ?? (alone ? was : ++round.head.lastStory);
  if (alone || story !== was) join(round, story, own);
  if (alone && story !== was) {
    round.redirects.set(was, story);
    copies.redirect(was, story);
  }
  if (profile.print) copies.add(id, story, profile.print, profile.doubtful);
  return { story, copyOf: copy?.id };
}

function place(round: Round, newcomer: Newcomer): Placement {
  const { id, profile, previous } = newcomer;
  const { print, doubtful, digest } = profile;
  const found = {
    id,
    digest,
    print,
    doubtful,
    keywords: keywordsOf(round, profile),
    first: !previous,
    rewritten: false,
  };
  if (!previous) return { ...found, ...placeNew(round, newcomer) };
  const story = standing(round.redirects, previous.story);
  const same = print && previous.print ? sameness(print, previous.print) > 0 : previous.digest === digest;
  if (same) return { ...found, story };
  return { ...found, rewritten: true, ...placeAgain(round, newcomer, story, previous.pinned) };
}

/** Gives documents their stories, in order. How a stream is cut into batches changes nothing. */
export function assign(memory: Memory, newcomers: Newcomer[], frozen = false): Assignment {
  const from = memory.head;
  memory.head = { ...from };
  const round: Round = { ...memory, frozen, changed: new Set(), redirects: new Map(), threads: new Map() };
  const { head, active, redirects } = round;
  const retired: number[] = [];
  const placements = newcomers.map((newcomer) => {
    head.clock++;
    const placement = place(round, newcomer);
    if (head.clock % MERGE_PERIOD === 0) mendSplits(round);
    retired.push(...active.retire());
    return placement;
  });
  return {
    from,
    head,
    placements: placements.map((placement) => ({ ...placement, story: standing(redirects, placement.story) })),
    merges: [...redirects.keys()].map((id) => ({ from: id, into: standing(redirects, id) })),
    changed: [...round.changed].flatMap((id) => active.byId.get(id) ?? []),
    retired: retired.filter((id) => !active.byId.has(id)),
    frequencies: memory.frequencies.takeChange(),
  };
}
