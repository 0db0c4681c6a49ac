import type { ModelFacts, ModelTask, StoredModel } from '../../domain/model.ts';
import { notFound, Problem } from '../../domain/problem.ts';
import { withoutNulls } from '../engine/rows.ts';
import type { Session } from '../engine/session.ts';
import { beginChange, refuseIfFrozen } from './change.ts';

export interface NewModel {
  origin: StoredModel['origin'];
  name?: string;
  baseId?: number;
  facts: ModelFacts;
  file: Uint8Array;
}

/** Older adapted models are deleted. Installed ones stay until a user removes them. */
const ADAPTED_KEPT = 5;

/** Newest first. */
export async function listModels({ db }: Session, task?: ModelTask): Promise<StoredModel[]> {
  const rows = await db
    .selectFrom('models')
    .select(['id', 'origin', 'name', 'base_id as baseId', 'active', 'facts', 'created_at as createdAt'])
    .$if(task !== undefined, (query) => query.where('task', '=', task as ModelTask))
    .orderBy('id', 'desc')
    .execute();
  return rows.map(({ facts, active, ...row }) => ({
    ...JSON.parse(facts),
    ...withoutNulls(row),
    active: active === 1,
  }));
}

/** The models that a task runs on. Without `installed`, the base is the shipped one. */
export async function modelsInUse(
  session: Session,
  task: ModelTask,
): Promise<{ installed?: StoredModel; adapted?: StoredModel }> {
  const models = await listModels(session, task);
  const active = models.find((model) => model.active);
  if (active?.origin !== 'adapted') return { installed: active };
  return { installed: models.find(({ id }) => id === active.baseId), adapted: active };
}

async function getModel(session: Session, id: number, task?: ModelTask): Promise<StoredModel> {
  const model = (await listModels(session, task)).find((each) => each.id === id);
  if (!model) throw notFound({ en: 'model', zh: '模型' });
  return model;
}

export async function modelFile({ db }: Session, id: number): Promise<Uint8Array> {
  return (await db.selectFrom('models').select('file').where('id', '=', id).executeTakeFirstOrThrow()).file;
}

/** Null goes back to the shipped model. */
export async function useModel(session: Session, task: ModelTask, id: number | null): Promise<void> {
  await refuseIfFrozen(session);
  await beginChange(session);
  if (id !== null) await getModel(session, id, task);
  await session.db.updateTable('models').set({ active: 0 }).where('task', '=', task).where('active', '=', 1).execute();
  if (id !== null) await session.db.updateTable('models').set({ active: 1 }).where('id', '=', id).execute();
}

/** Stores a model, and puts it to use. */
export async function addModel(
  session: Session,
  { origin, name, baseId, facts, file }: NewModel,
): Promise<StoredModel> {
  const { db } = session;
  const { task } = facts;
  const row = { task, origin, name, base_id: baseId, active: 0, facts: JSON.stringify(facts), created_at: Date.now() };
  const { id } = await db
    .insertInto('models')
    .values({ ...row, file: Buffer.from(file) })
    .returning('id')
    .executeTakeFirstOrThrow();
  await useModel(session, task, id);
  const old = (await listModels(session, task)).filter((model) => model.origin === 'adapted').slice(ADAPTED_KEPT);
  for (const model of old) await db.deleteFrom('models').where('id', '=', model.id).execute();
  return getModel(session, id);
}

export async function removeModel(session: Session, id: number): Promise<void> {
  await beginChange(session);
  const { installed, adapted } = await modelsInUse(session, (await getModel(session, id)).task);
  if (id === installed?.id || id === adapted?.id)
    throw new Problem('conflict', {
      en: 'This model is in use: switch to another one first.',
      zh: '该模型正在使用，请先切换到其他模型。',
    });
  await session.db.deleteFrom('models').where('id', '=', id).execute();
}
