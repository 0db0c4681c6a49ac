import type { Newcomer } from '../../domain/grouping.ts';
import { PRIORITY, type Task } from '../../domain/task.ts';
import type { Classified } from '../analysis/operations.ts';
import { inChunks } from '../engine/bulk.ts';
import type { Session } from '../engine/session.ts';
import { bytesOf, numbersOf } from './bytes.ts';

export async function saveProfiles({ db }: Session, results: Classified[]): Promise<void> {
  const rows = results.flatMap(({ id, analysis: { profile } }) => {
    if (!profile) return [];
    const { vector, print, ...facts } = profile;
    return {
      document_id: id,
      facts: JSON.stringify(facts),
      vector: bytesOf(vector),
      print: print ? bytesOf(print) : null,
    };
  });
  await inChunks(rows, (chunk) =>
    db
      .insertInto('profiles')
      .values(chunk)
      .onConflict((conflict) =>
        conflict.column('document_id').doUpdateSet(({ ref }) => ({
          facts: ref('excluded.facts'),
          vector: ref('excluded.vector'),
          print: ref('excluded.print'),
        })),
      )
      .execute(),
  );
}

/** The story of each thread's first post that has one. */
async function storiesOfThreads({ db }: Session, threads: string[]): Promise<Map<string, number | undefined>> {
  const stories = new Map<string, number | undefined>();
  for (const thread of new Set(threads)) {
    const row = await db
      .selectFrom('contents')
      .innerJoin('placements', 'placements.document_id', 'contents.id')
      .innerJoin('documents', 'documents.id', 'contents.id')
      .select('story')
      .where('thread', '=', thread)
      .orderBy('contents.id')
      .limit(1)
      .executeTakeFirst();
    stories.set(thread, row?.story ?? undefined);
  }
  return stories;
}

/** In order of arrival. A document that no longer exists is left out. */
export async function loadNewcomers(session: Session, tasks: Task[]): Promise<Newcomer[]> {
  const fresh = new Map(tasks.map(({ ref, priority }) => [ref, priority === PRIORITY.fresh]));
  const rows = await session.db
    .selectFrom('profiles')
    .innerJoin('documents as d', 'd.id', 'profiles.document_id')
    .innerJoin('contents', 'contents.id', 'd.id')
    .leftJoin('placements as old', 'old.document_id', 'd.id')
    .select(['d.id', 'facts', 'vector', 'profiles.print', 'time', 'dated', 'fetched_at', 'thread', 'story'])
    .select(['old.digest', 'old.pinned', 'old.print as oldPrint'])
    .where('profiles.document_id', 'in', [0, ...fresh.keys()])
    .orderBy('profiles.document_id')
    .execute();
  const threads = await storiesOfThreads(
    session,
    rows.flatMap(({ thread }) => thread ?? []),
  );
  return rows.map(({ id, facts, vector, print, time, dated, fetched_at, thread, story, digest, pinned, oldPrint }) => ({
    id,
    profile: { ...JSON.parse(facts), vector: numbersOf(vector), print: print ? numbersOf(print) : undefined },
    published: dated ? time : undefined,
    fetchedAt: fetched_at,
    fresh: fresh.get(id) ?? false,
    ...(thread && { thread, threadStory: threads.get(thread) }),
    ...(story !== null &&
      digest !== null && {
        previous: { story, digest, pinned: pinned === 1, print: oldPrint ? numbersOf(oldPrint) : undefined },
      }),
  }));
}
