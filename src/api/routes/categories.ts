import { z } from 'zod';
import { route } from '../route.ts';
import { label } from '../schemas/common.ts';
import { category, categoryChanges, newCategory } from '../schemas/labels.ts';

const byCode = z.object({ code: label });

export const categories = {
  'GET /categories': route({
    role: 'viewer',
    summary: 'The categories and their subcategories, with codes and names',
    reply: z.array(category),
    handle: ({ store }) => store.categories.list(),
  }),

  'POST /categories': route({
    role: 'admin',
    summary: 'Add a category or subcategory, with seed words',
    body: newCategory,
    handle: ({ store, body }) => store.categories.add(body),
  }),

  'PATCH /categories/{code}': route({
    role: 'admin',
    summary: 'Rename a category or subcategory, or set its seed words',
    params: byCode,
    body: categoryChanges,
    handle: ({ store, params, body }) => store.categories.edit(params.code, body),
  }),

  'DELETE /categories/{code}': route({
    role: 'admin',
    summary: 'Remove your own category and label its documents again, or reset a shipped one',
    params: byCode,
    async handle({ store, params }) {
      await store.categories.remove(params.code);
    },
  }),
};
