import { z } from 'zod';
import { MAX_MODEL_BYTES, MODEL_TASKS } from '../../domain/model.ts';
import { route } from '../route.ts';
import { byId, id, label } from '../schemas/common.ts';
import { model, task, taskStatus } from '../schemas/labels.ts';

const byTask = z.object({ task });
const started = z.object({ jobId: id });

export const models = {
  'GET /models': route({
    role: 'viewer',
    summary: 'The category and sentiment models, with their scores and the last round of learning',
    reply: z.array(taskStatus),
    handle: ({ store }) => Promise.all(MODEL_TASKS.map((each) => store.models.status(each))),
  }),

  'POST /models': route({
    role: 'admin',
    summary: 'Install a file from `caifeng train`, and use it',
    query: z.object({ name: label.optional() }),
    accepts: 'application/octet-stream',
    maxBodyBytes: MAX_MODEL_BYTES,
    reply: model,
    async handle({ store, query, http }) {
      const { prepareInstall } = await import('../../analyze/labels/install.ts');
      const prepared = prepareInstall(new Uint8Array(await http.req.arrayBuffer()));
      return store.models.add({ origin: 'installed', name: query.name, ...prepared });
    },
  }),

  'DELETE /models/{id}': route({
    role: 'admin',
    summary: 'Remove a model that is not in use',
    params: byId,
    handle: ({ store, params }) => store.models.remove(params.id),
  }),

  'PATCH /learning/{task}': route({
    role: 'admin',
    summary: 'Choose the model in use, or whether learning runs by itself',
    params: byTask,
    body: z.object({
      modelId: id.nullable().optional().describe('Null for the shipped model'),
      automatic: z.boolean().optional(),
    }),
    reply: taskStatus,
    async handle({ store, params, body: { modelId, automatic } }) {
      if (modelId !== undefined) await store.models.use(params.task, modelId);
      if (automatic !== undefined) await store.models.setAutomatic(params.task, automatic);
      return store.models.status(params.task);
    },
  }),

  'POST /learning/{task}/rounds': route({
    role: 'admin',
    summary: 'Learn from corrections and recent documents now; the result is used only if it validates better',
    params: byTask,
    reply: started,
    handle: async ({ store, params }) => ({ jobId: await store.models.startRound(params.task) }),
  }),

  'POST /relabel': route({
    role: 'admin',
    summary: 'Label the stored documents again with the models in use; corrections stay',
    reply: started,
    handle: async ({ store }) => ({ jobId: await store.jobs.start('relabel', {}) }),
  }),
};
