import { z } from 'zod';
import { SENTIMENTS } from '../../domain/document.ts';
import { route } from '../route.ts';
import { byId, label } from '../schemas/common.ts';
import { document } from '../schemas/document.ts';

const MAX_TITLE_LENGTH = 1000;
const FIELDS = ['title', 'text', 'published', 'category', 'subcategory', 'sentiment'] as const;

export const corrections = {
  'PATCH /documents/{id}': route({
    role: 'analyst',
    summary: "Correct a document's labels, title, time or text. No later reading or model undoes it",
    params: byId,
    body: z.object({
      category: label.nullable().optional().describe('A code. For each label, null takes a correction back'),
      subcategory: label.nullable().optional(),
      sentiment: z.enum(SENTIMENTS).nullable().optional(),
      title: z.string().trim().min(1).max(MAX_TITLE_LENGTH).nullable().optional().describe('Null if it has none'),
      text: z.string().trim().optional(),
      published: label.nullable().optional().describe('ISO 8601, or a bare date. Null if it has none'),
    }),
    reply: document,
    async handle({ store, settings, params, body }) {
      await store.labels.correct(params.id, body, settings.timezone);
      return store.documents.get(params.id);
    },
  }),

  'GET /documents/{id}/corrections': route({
    role: 'viewer',
    summary: 'Which fields of a document users have corrected',
    params: byId,
    reply: z.array(z.enum(FIELDS)),
    handle: ({ store, params }) => store.labels.correctedFields(params.id),
  }),
};
