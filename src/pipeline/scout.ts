import type { Analysis } from '../domain/analysis.ts';
import type { Document } from '../domain/document.ts';
import type { Head } from '../domain/grouping.ts';
import type { Context } from './context.ts';
import { createStoryThread, type Pool } from './pool.ts';

/** Scores candidate stories where documents are classified, unless that is also where stories are assigned. */
export interface Scout {
  /** Adds a proposal to each analysis's profile. */
  propose(documents: Document[], analyses: Analysis[]): Promise<void>;
  close(): Promise<void>;
}

export function createScout({ store, worker }: Context): Scout {
  let thread: Pool | undefined;
  let known: Head | undefined;
  let turn: Promise<unknown> = Promise.resolve();

  async function close(): Promise<void> {
    await thread?.close();
    [thread, known] = [undefined, undefined];
  }

  async function propose(documents: Document[], analyses: Analysis[]): Promise<void> {
    const changes = await store.stories.loadForScoring(worker, known);
    if (!changes) return close();
    const newcomers = documents.flatMap(({ id, published, time, fetchedAt }, i) => {
      const profile = analyses[i]?.profile;
      return profile
        ? { id, profile, published: published ? time : undefined, fetchedAt: Date.parse(fetchedAt), fresh: false }
        : [];
    });
    thread ??= createStoryThread();
    known = undefined;
    const proposals = await thread.run('proposeStories', newcomers, changes);
    known = changes.head;
    for (const [i, { profile }] of newcomers.entries()) profile.proposal = proposals[i];
  }

  return {
    // Batches take turns, so that each change is applied once.
    propose(documents, analyses) {
      const done = turn.then(() => propose(documents, analyses));
      turn = done.catch(() => {});
      return done;
    },
    close,
  };
}
