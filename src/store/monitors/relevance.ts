import { sql } from 'kysely';
import type { Marked, TrainedFilter } from '../../analyze/relevance/train.ts';
import { OWN } from '../../domain/monitor.ts';
import type { Hit } from '../../domain/selection.ts';
import { PRIORITY, type Task } from '../../domain/task.ts';
import { loadDocuments } from '../documents/load.ts';
import { read, type Session, write } from '../engine/session.ts';
import { commitSlice, startJob } from '../jobs/progress.ts';
import { VISIBILITY } from '../schema/monitors.ts';
import { loadHits } from '../search/hits.ts';
import { enqueue } from '../tasks/enqueue.ts';
import { refill } from './fill.ts';
import { holdMonitors } from './load.ts';
import { shownQuery } from './selecting.ts';

export interface TrainInput {
  monitorId: number;
}

/** Marks come in quick runs, and one training serves a run. */
const PAUSE_MS = 1500;
/** Of each kind, the latest. Training then takes a few seconds at most. */
const MAX_MARKS = 300;
/** Of the latest matches, this many are considered for marking. */
const POOL = 2000;

/** A training that is waiting or under way starts again, so it never misses a mark. */
export async function trainSoon(session: Session, monitorId: number): Promise<void> {
  const input: TrainInput = { monitorId };
  await holdMonitors(session, [monitorId]);
  const running = await session.db
    .selectFrom('jobs')
    .select('id')
    .where((eb) => eb.and({ kind: 'train-filter', status: 'running', input: JSON.stringify(input) }))
    .executeTakeFirst();
  const id = running?.id ?? (await startJob(session, 'train-filter', input));
  await enqueue(session, 'job', [id], PRIORITY.bulk, Date.now() + PAUSE_MS);
}

async function marks(session: Session, monitorId: number): Promise<Marked[]> {
  const marked: Marked[] = [];
  for (const relevant of [true, false]) {
    const rows = await session.db
      .selectFrom('annotations')
      .select('document_id')
      .where((eb) => eb.and({ monitor_id: monitorId, relevant: Number(relevant) }))
      .orderBy('written_at', 'desc')
      .orderBy('document_id')
      .limit(MAX_MARKS)
      .execute();
    const ids = rows.map((row) => row.document_id);
    for (const document of await loadDocuments(session, ids)) marked.push({ document, relevant });
  }
  return marked;
}

/** A filter that fails takes the place of one that passed: the figures that are shown are always those in force. */
async function save(session: Session, task: Task, monitorId: number, { report, model }: TrainedFilter): Promise<void> {
  const { db } = session;
  const [monitor] = await holdMonitors(session, [monitorId]);
  await commitSlice(session, task, async () => {
    if (monitor) {
      await db
        .updateTable('monitors')
        .set({ filter_report: JSON.stringify(report) })
        .where('id', '=', monitorId)
        .execute();
      await db.deleteFrom('monitor_filters').where('monitor_id', '=', monitorId).execute();
      if (model) await db.insertInto('monitor_filters').values({ monitor_id: monitorId, model }).execute();
      if (monitor.filtering && (model || monitor.filter?.passed)) await refill(session, monitorId);
      session.emit({ type: 'monitors', ids: [monitorId] });
    }
    return { state: undefined, done: 1, total: 1, finished: true };
  });
}

/**
 * One document for each story that has no mark. With a filter, those it is least sure of come first. Without one,
 * passing mentions, which are the likeliest to be irrelevant, take turns with prominent ones.
 */
async function toMark(session: Session, monitorId: number, limit: number): Promise<Hit[]> {
  const { rows } = await sql<{ id: number; story: number; score: number | null; prominent: number }>`
    select d.id, coalesce(d.story, -d.id) as story, m.score, m.prominent
    from matches m join documents d on d.id = m.document_id
    where m.monitor_id = ${monitorId} and m.party = ${OWN} and m.visibility != ${VISIBILITY.excluded}
      and coalesce(d.story, -d.id) not in (select coalesce(story, -id) from annotations join documents on id = document_id
        where monitor_id = ${monitorId} and relevant is not null)
    order by m.document_id desc limit ${POOL}`.execute(session.db);
  const turns = [0, 0];
  const ranked = [...new Map(rows.map((row) => [row.story, row])).values()].map(({ id, score, prominent }) => {
    turns[prominent] = (turns[prominent] ?? 0) + 1;
    return { id, rank: score === null ? turns[prominent] : Math.abs(score) };
  });
  const ids = ranked.sort((a, b) => a.rank - b.rank).map(({ id }) => id);
  const selection = { monitor: monitorId };
  return loadHits(session, await shownQuery(session, selection), ids.slice(0, limit), selection);
}

export const relevance = { marks: read(marks), save: write(save), toMark: read(toMark) };
