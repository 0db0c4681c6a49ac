import { z } from 'zod';
import { CATEGORY_CODE, CATEGORY_LIMITS, type Category } from '../../domain/category.ts';
import { MODEL_TASKS, OUTCOMES, type StoredModel, type TaskStatus } from '../../domain/model.ts';
import { count, fault, id, instant, label, message } from './common.ts';

const named = z.object({
  code: z.string(),
  name: message,
  seeds: z.array(z.string()).describe("Users' own; the shipped seed words are not listed"),
  own: z.boolean().describe('Whether a user added it'),
});

export const category: z.ZodType<Category> = named.extend({ subcategories: z.array(named) }).meta({ id: 'Category' });

export const categoryChanges = z.object({
  name: z.object({ en: label.optional(), zh: label.optional() }).optional(),
  seeds: z
    .array(z.string().trim().min(1).max(CATEGORY_LIMITS.seedLength))
    .max(CATEGORY_LIMITS.seeds)
    .optional()
    .describe('Words and phrases that point to it. They replace the earlier ones'),
});

export const newCategory = categoryChanges.extend({
  code: z
    .string()
    .trim()
    .toLowerCase()
    .refine(
      (code) => CATEGORY_CODE.test(code),
      fault({ en: 'must be up to 40 letters, digits and hyphens', zh: '只能由文字、数字和连字符组成，最多 40 个' }),
    ),
  parent: label.optional().describe("A category's code, to add a subcategory"),
});

export const task = z.enum(MODEL_TASKS);
const scores = z.object({ accuracy: z.number(), macroF1: z.number() });

export const model: z.ZodType<StoredModel> = z
  .object({
    id,
    task,
    origin: z.enum(['installed', 'adapted']),
    name: z.string().optional(),
    baseId: id.optional().describe('The installed model that an adapted one works on; absent for the shipped one'),
    active: z.boolean(),
    labels: z.array(z.string()),
    examples: count,
    scores: scores.describe('On texts that it had not seen'),
    baseScores: scores.optional().describe('How the base of an adapted model did on the same texts'),
    seen: z.object({ id, time: instant }).optional(),
    createdAt: instant,
  })
  .meta({ id: 'Model' });

export const taskStatus: z.ZodType<TaskStatus> = z
  .object({
    task,
    models: z.array(model).describe('Newest first. If none is active, the shipped model is in use'),
    automatic: z.boolean(),
    corrections: count,
    lastRound: z
      .object({
        outcome: z.enum(OUTCOMES),
        at: instant,
        documents: count,
        corrections: count,
        scores: scores.optional().describe("The candidate's"),
        currentScores: scores.optional().describe('Those of the model then in use, on the same texts'),
      })
      .optional(),
  })
  .meta({ id: 'ModelStatus' });
