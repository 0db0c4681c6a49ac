import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import type { Document, Paged } from '../../domain/document.ts';
import type { JobStep } from '../../domain/job.ts';
import { partiesOf } from '../../domain/monitor.ts';
import type { Selection } from '../../domain/selection.ts';
import type { FieldName } from '../../query/fields.ts';
import { parseQuery } from '../../query/parse.ts';
import { fieldsOf } from '../../query/standing.ts';
import type { Facts } from '../../query/subject.ts';
import { existingIds } from '../documents/existing.ts';
import { read, type Session, write } from '../engine/session.ts';
import { jobs } from '../jobs/operations.ts';
import { commitSlice, startJob } from '../jobs/progress.ts';
import { pageInOrder } from '../search/paging.ts';
import { planOf } from '../search/plan.ts';
import { loadFacts } from '../search/subjects.ts';
import { loadMonitors } from './load.ts';
import { type Found, putMatches, rowsOf } from './match-rows.ts';
import { announceWatches } from './watches.ts';

/** Matches of earlier revisions are swept at the end. */
export interface FillInput {
  monitorId: number;
  revision: number;
}

export interface Candidate {
  facts: Document & Facts;
  stamp: string;
}

const DOCUMENTS_PER_SLICE = 250;
const SWEPT_PER_SLICE = 10_000;

/** Changes whenever something does that the classify stage would then match again. */
function stampOf({ title, text, published, author, source, category, subcategory, sentiment, tags }: Facts): string {
  const read = [title, published, author, source, category, subcategory, sentiment, tags?.toSorted()];
  return createHash('sha1').update(JSON.stringify(read)).update(text).digest('base64');
}

/** Call it when what a monitor matches has changed. It keeps its old matches until the job has the new ones. */
export async function refill(session: Session, monitorId: number): Promise<void> {
  const monitor = session.db.updateTable('monitors').where('id', '=', monitorId);
  const row = await monitor.set({ revision: sql`revision + 1` }).returning(['revision', 'fill_job']).executeTakeFirst();
  if (!row) return;
  if (row.fill_job) await jobs.cancel.run(session, row.fill_job);
  const input: FillInput = { monitorId, revision: row.revision };
  await monitor.set({ fill_job: await startJob(session, 'fill-monitor', input) }).execute();
  await announceWatches(session);
  session.emit({ type: 'monitors', ids: [monitorId] });
}

/** Call it when a field has changed for many documents at once, as `tier` does with a source's. */
export async function refillAsking(session: Session, field: FieldName): Promise<void> {
  for (const monitor of await loadMonitors(session)) {
    const fields = partiesOf(monitor).flatMap(({ query }) => fieldsOf(parseQuery(query)));
    if (fields.some(({ name }) => name === field)) await refill(session, monitor.id);
  }
}

export const fill = {
  /** The next documents of a selection, newest first. */
  candidates: read(async (session, selection: Selection, cursor?: string): Promise<Paged<Candidate>> => {
    const page = await pageInOrder(session, planOf(session, selection), 'newest', {
      limit: DOCUMENTS_PER_SLICE,
      cursor,
    });
    const items = (await loadFacts(session, page.items)).map((facts) => ({ facts, stamp: stampOf(facts) }));
    return { ...page, items };
  }),

  /** Stores a slice, but for documents that have changed since they were read: the classify stage has those. */
  save: write(
    (session, step: JobStep, found: (Found & { stamp: string })[]): Promise<void> =>
      commitSlice(session, step.task, async () => {
        const ids = found.map(({ documentId }) => documentId);
        const current = await loadFacts(session, [...(await existingIds(session, ids))]);
        const stamps = new Map(current.map((facts) => [facts.id, stampOf(facts)]));
        const unchanged = found.filter(({ documentId, stamp }) => stamps.get(documentId) === stamp);
        await putMatches(session, await rowsOf(session, unchanged), 'history');
        session.emit({ type: 'monitors', ids: found.slice(0, 1).map(({ monitorId }) => monitorId) });
        session.emit({ type: 'documents', ids });
        return step;
      }),
  ),

  sweep: write(
    (session, step: Omit<JobStep, 'finished'>, { monitorId, revision }: FillInput): Promise<void> =>
      commitSlice(session, step.task, async () => {
        const old = sql`monitor_id = ${monitorId} and revision < ${revision}`;
        const { numAffectedRows = 0n } = await sql`delete from matches where ${old} and (party, document_id) in
          (select party, document_id from matches where ${old} limit ${SWEPT_PER_SLICE})`.execute(session.db);
        session.emit({ type: 'monitors', ids: [monitorId] });
        return { ...step, finished: numAffectedRows < SWEPT_PER_SLICE };
      }),
  ),
};
