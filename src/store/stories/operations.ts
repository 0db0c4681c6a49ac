import type { Head, Newcomer, StoryChanges } from '../../domain/grouping.ts';
import type { Task } from '../../domain/task.ts';
import { isFrozen } from '../analysis/frozen.ts';
import { read, type Session, write } from '../engine/session.ts';
import { loadBriefs } from './briefs.ts';
import { loadChanges, loadEverything } from './changes.ts';
import { commit } from './commit.ts';
import { mergeStories, moveDocument } from './curate.ts';
import { getHead } from './head.ts';
import { listStories } from './list.ts';
import { loadNewcomers } from './profiles.ts';
import { loadKeywords, viewSpread, viewStory } from './view.ts';

/** What the assigner needs for a batch. It gets everything anew unless the stories are as it left them. */
async function loadBatch(
  session: Session,
  tasks: Task[],
  known?: Head,
): Promise<{ changes?: StoryChanges; newcomers: Newcomer[]; frozen: boolean }> {
  const { clock, epoch } = await getHead(session);
  const changes = known?.clock === clock && known.epoch === epoch ? undefined : await loadEverything(session);
  return { changes, newcomers: await loadNewcomers(session, tasks), frozen: await isFrozen(session) };
}

/** What a worker needs to score candidates for the assigner; nothing if it is the assigner, or there is none. */
async function loadForScoring(session: Session, worker: string, known?: Head): Promise<StoryChanges | undefined> {
  const duty = await session.db.selectFrom('duties').select('worker').where('name', '=', 'cluster').executeTakeFirst();
  // What a worker has heard of depends on timing, which a frozen store's results must not.
  if (!duty || duty.worker === worker || (await isFrozen(session))) return undefined;
  return loadChanges(session, known);
}

export const stories = {
  loadBatch: read(loadBatch),
  loadForScoring: read(loadForScoring),
  commit: write(commit),

  list: read(listStories),
  view: read(viewStory),
  briefs: read(loadBriefs),
  spread: read(viewSpread),
  keywords: read(loadKeywords),

  merge: write(mergeStories),
  move: write(moveDocument),
};
