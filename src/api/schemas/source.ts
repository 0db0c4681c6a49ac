import { z } from 'zod';
import { rulesSchema } from '../../domain/rules.ts';
import { DROP_REASONS, type Run, SOURCE_KINDS, type Source, type SourceOptions } from '../../domain/source.ts';
import { isEncoding } from '../../extract/decode.ts';
import { checkRules } from '../../extract/rules/check.ts';
import { isZone } from '../../text/zone.ts';
import { count, fault, id, instant, label, message } from './common.ts';

const encoding = label.refine(
  isEncoding,
  fault({ en: 'must be an encoding such as utf-8, gbk or big5', zh: '须为 utf-8、gbk、big5 之类的编码' }),
);

const timezone = label.refine(
  isZone,
  fault({ en: 'must be a time zone such as Asia/Shanghai', zh: '须为 Asia/Shanghai 之类的时区' }),
);

const tier = z.int().min(1).max(9).describe('1 is the most authoritative');

const options = z
  .strictObject({
    encoding: encoding.describe('Overrides what the pages declare'),
    timezone: timezone.describe('For times that name no zone'),
    rules: rulesSchema.describe('Where fields are, for pages that automatic reading gets wrong'),
    maxPages: z.int().min(1).max(10_000_000).describe('Pages a run'),
    maxDepth: z.int().min(0).max(100).describe("Links followed from the source's address"),
    render: z.boolean().describe('Opens its pages in Chromium, so that their scripts run'),
    images: z.boolean().describe('Fetches lead images at collection, and not only when first viewed'),
    services: z.array(id).min(1).max(100).describe('For keywords: the services to ask; by default all that suit'),
  })
  .partial()
  .meta({ id: 'SourceOptions' });

export const newSource = z.strictObject({
  url: z.string().trim().min(1).max(4000).describe('An address, or keywords after `search:` or `social:`'),
  name: label.optional(),
  group: label.optional(),
  tier: tier.optional(),
  options: options.optional(),
});

export const sourceChanges = z
  .strictObject({
    name: label.nullable(),
    group: label.nullable(),
    tier: tier.nullable(),
    options,
    paused: z.boolean(),
  })
  .partial();

/** The schema has checked their shape. This compiles their selectors and patterns, so that a crawl meets no bad one. */
export function checkOptions(given: SourceOptions | undefined): void {
  if (given?.rules) checkRules(given.rules);
}

export const run: z.ZodType<Run> = z
  .object({
    id,
    sourceId: id,
    startedAt: instant,
    finishedAt: instant.optional(),
    tallies: z.partialRecord(z.enum(['fetched', 'unchanged', 'stored', 'revised', ...DROP_REASONS]), count),
    error: message.optional(),
    warnings: z.array(message).optional().describe('Why some seeds failed, such as one search engine of several'),
  })
  .meta({ id: 'Run' });

export const source: z.ZodType<Source> = z
  .object({
    id,
    url: z.string(),
    kind: z.enum(SOURCE_KINDS),
    via: z.object({ connector: z.string(), keywords: z.string().optional() }).optional(),
    name: z.string().optional(),
    group: z.string().optional(),
    tier: tier.optional(),
    options,
    paused: z.boolean(),
    createdAt: instant,
    nextRunAt: instant,
    intervalMs: count.optional(),
    failures: count.describe('Runs in a row that failed'),
    documents: count,
    lastRun: run.optional(),
  })
  .meta({ id: 'Source' });
