import { z } from 'zod';
import { SENTIMENTS } from '../../domain/document.ts';
import type { Tone } from '../../domain/tone.ts';
import { route } from '../route.ts';
import { byId, count } from '../schemas/common.ts';
import { selection } from '../schemas/selection.ts';

const scored = z.object({ start: count, end: count, score: z.number().describe('Its share of the score') });

const explained: z.ZodType<Tone> = z
  .object({
    sentiment: z.enum(SENTIMENTS),
    score: z.number().describe('Negative from -1 down, and positive from 1 up'),
    evidence: z
      .array(scored.extend({ field: z.enum(['title', 'text']), text: z.string(), words: z.array(scored) }))
      .describe(
        'The deciding sentences, weightiest first. Places are in UTF-16 code units from the start of the field',
      ),
  })
  .meta({ id: 'Tone' });

export const tone = {
  'GET /documents/{id}/tone': route({
    role: 'viewer',
    summary: "The sentences behind a document's tone, overall and toward the terms of a query",
    params: byId,
    query: selection.pick({ query: true }),
    reply: z.object({
      sentiment: z
        .enum(SENTIMENTS)
        .optional()
        .describe("The stored label: a correction or a user's model may overrule `overall`"),
      overall: explained,
      toward: explained.optional().describe("Absent unless one of the query's terms occurs"),
    }),
    async handle({ store, params, query: { query = '' } }) {
      const { toneOf, toneToward } = await import('../../analyze/sentiment/index.ts');
      const { document, highlights: mentions } = await store.documents.view(params.id, query, { limit: 1 });

      const named = mentions.title.length > 0 || mentions.text.length > 0;
      return {
        sentiment: document.sentiment,
        overall: toneOf(document),
        toward: named ? toneToward(document, mentions) : undefined,
      };
    },
  }),
};
