import { z } from 'zod';
import { SENTIMENTS } from '../../domain/document.ts';
import { type Standing, VISIBILITIES } from '../../domain/monitor.ts';
import { id, instant } from './common.ts';

const sentiment = z.enum(SENTIMENTS);

export const annotationChanges = z
  .object({
    relevant: z.boolean().nullable().describe('Trains the relevance filter, and overrules it'),
    pinned: z.boolean(),
    excluded: z.boolean().describe('Leaves it out of lists, figures and reports, without teaching the filter'),
    sentiment: sentiment.nullable().describe("Overrules the tone toward the monitor's subject"),
    note: z.string().trim().max(4000).nullable(),
  })
  .partial();

export const standing: z.ZodType<Standing> = z
  .object({
    monitorId: id,
    monitorName: z.string(),
    documentId: id,
    visibility: z.enum(VISIBILITIES),
    prominent: z.boolean().describe('Named in the title or the lead, or repeatedly'),
    sentiment,
    annotation: z
      .object({
        relevant: z.boolean().optional(),
        pinned: z.boolean(),
        excluded: z.boolean(),
        sentiment: sentiment.optional(),
        note: z.string().optional(),
        by: z.string(),
        at: instant,
      })
      .optional(),
  })
  .meta({ id: 'Standing' });
