import { sql } from 'kysely';
import type { Adaptation, AdaptInput } from '../../analyze/labels/adapt.ts';
import type { LabelSetup } from '../../analyze/labels/labeller.ts';
import { type Lesson, MODEL_TASKS, type ModelTask, type Round, type TaskStatus } from '../../domain/model.ts';
import type { Task } from '../../domain/task.ts';
import { HOUR_MS } from '../../text/zone.ts';
import { isFrozen } from '../analysis/frozen.ts';
import { inChunks } from '../engine/bulk.ts';
import { withoutNulls } from '../engine/rows.ts';
import type { Session } from '../engine/session.ts';
import { commitSlice, startJob } from '../jobs/progress.ts';
import { getState, putState } from '../state/state.ts';
import { loadEntries } from './categories.ts';
import { beginChange, refuseIfFrozen } from './change.ts';
import { addModel, listModels, modelFile, modelsInUse } from './models.ts';
import { fixedCategories } from './pinned.ts';

/** A round reads the latest of each, which bounds it to a few seconds. */
const MAX_LESSONS = { corrections: 1000, stream: 2000, characters: 2000 };

/** A round is due when this much is new, and this long has passed since the last. */
const DUE = [
  { corrections: 5, documents: 0, afterMs: 0 },
  { corrections: 1, documents: 0, afterMs: HOUR_MS },
  { corrections: 0, documents: 500, afterMs: 24 * HOUR_MS },
];

/** Where the store stood when the last round began. */
interface Mark {
  id: number;
  time: number;
}

export async function loadSetup(session: Session): Promise<LabelSetup> {
  const setup: LabelSetup = { entries: await loadEntries(session) };
  for (const task of MODEL_TASKS) {
    const { installed, adapted } = await modelsInUse(session, task);
    setup[task] = {
      installed: installed && (await modelFile(session, installed.id)),
      adapted: adapted && (await modelFile(session, adapted.id)),
    };
  }
  return setup;
}

async function countCorrections({ db }: Session, task: ModelTask, after = 0): Promise<number> {
  const { count } = await db
    .selectFrom('corrections')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('field', '=', task)
    .where('corrected_at', '>', after)
    .executeTakeFirstOrThrow();
  return count;
}

async function lastDocument({ db }: Session): Promise<number> {
  return (await db.selectFrom('documents').select('id').orderBy('id', 'desc').limit(1).executeTakeFirst())?.id ?? 0;
}

const isAutomatic = async (session: Session, task: ModelTask): Promise<boolean> =>
  (await getState<boolean>(session, `${task}-automatic`)) ?? true;

export function setAutomatic(session: Session, task: ModelTask, automatic: boolean): Promise<void> {
  return putState(session, `${task}-automatic`, automatic);
}

export async function statusOf(session: Session, task: ModelTask): Promise<TaskStatus> {
  return {
    task,
    models: await listModels(session, task),
    automatic: await isAutomatic(session, task),
    corrections: await countCorrections(session, task),
    lastRound: await getState<Round>(session, `${task}-round`),
  };
}

/** Gives the job's id. */
export async function startRound(session: Session, task: ModelTask): Promise<number> {
  await refuseIfFrozen(session);
  await putState(session, `${task}-mark`, { id: await lastDocument(session), time: Date.now() } satisfies Mark);
  return startJob(session, 'learn', { task });
}

export async function startDueRounds(session: Session, now: number): Promise<void> {
  for (const task of MODEL_TASKS) {
    if (!(await isAutomatic(session, task))) continue;
    const mark = (await getState<Mark>(session, `${task}-mark`)) ?? { id: 0, time: 0 };
    const corrections = await countCorrections(session, task, mark.time);
    // Only corrections can show that a sentiment model is better.
    const documents = task === 'category' ? (await lastDocument(session)) - mark.id : 0;
    const isDue = DUE.some(
      (due) =>
        corrections >= due.corrections && Math.max(0, documents) >= due.documents && now - mark.time >= due.afterMs,
    );
    if (isDue) await startRound(session, task);
  }
}

async function loadLessons(session: Session, task: ModelTask): Promise<Lesson[]> {
  const { db } = session;
  const corrections = await db
    .selectFrom('corrections')
    .selectAll()
    .where('field', '=', task)
    .orderBy('corrected_at', 'desc')
    .limit(MAX_LESSONS.corrections)
    .execute();
  const corrected = new Map(
    corrections.map((row) => [row.document_id, { label: JSON.parse(row.value), at: row.corrected_at }]),
  );
  // A reprint would let a model be tested on what it had learnt.
  const latest = await db
    .selectFrom('documents')
    .select('id')
    .where('reprint_of', 'is', null)
    .orderBy('id', 'desc')
    .limit(MAX_LESSONS.stream)
    .execute();
  const ids = [...new Set([...corrected.keys(), ...latest.map(({ id }) => id)])].sort((a, b) => a - b);
  const fixed = await fixedCategories(session, ids);
  const opening = sql<string>`substr(contents.text, 1, ${sql.lit(MAX_LESSONS.characters)})`;
  const rows = await inChunks(ids, (chunk) =>
    db
      .selectFrom('contents')
      .innerJoin('documents', 'documents.id', 'contents.id')
      .select(['contents.id', 'title', 'section', 'lang', opening.as('text')])
      .where('contents.id', 'in', chunk)
      .orderBy('contents.id')
      .execute(),
  );
  return rows.map((row) => ({ ...withoutNulls(row), corrected: corrected.get(row.id), fixed: fixed.get(row.id) }));
}

/** The models that a round started from. */
export interface Footing {
  installedId?: number;
  adaptedId?: number;
}

export async function loadRound(session: Session, task: ModelTask): Promise<{ input: AdaptInput; footing: Footing }> {
  const { installed, adapted } = await modelsInUse(session, task);
  return {
    input: { task, setup: await loadSetup(session), lessons: await loadLessons(session, task), seen: adapted?.seen },
    footing: { installedId: installed?.id, adaptedId: adapted?.id },
  };
}

export interface RoundResult extends Adaptation, Pick<Round, 'documents' | 'corrections'> {
  footing: Footing;
}

/** Whatever a user chose while the round ran stands. The round becomes its job's state. */
export function finishRound(session: Session, lease: Task, task: ModelTask, result: RoundResult): Promise<void> {
  return commitSlice(session, lease, async () => {
    const { adopted, footing, ...found } = result;
    const round: Round = { ...found, at: Date.now() };
    if (adopted) {
      await beginChange(session);
      const { installed, adapted } = await modelsInUse(session, task);
      const stands = installed?.id === footing.installedId && adapted?.id === footing.adaptedId;
      if (!stands || (await isFrozen(session))) round.outcome = 'superseded';
      else await addModel(session, { origin: 'adapted', baseId: installed?.id, ...adopted });
    }
    await putState(session, `${task}-round`, round);
    return { state: round, done: 1, total: 1, finished: true };
  });
}
