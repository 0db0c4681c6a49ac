import { z } from 'zod';
import { MAX_LISTED_RULES, MAX_RULE_LENGTH, rulesSchema } from '../../domain/rules.ts';
import { CRAWL_ORDERS, DROP_REASONS, HEALTH_STATES, type Run, SOURCE_KINDS, type Source } from '../../domain/source.ts';
import { OFF_TOPIC_LINKS } from '../../domain/topic.ts';
import { isEncoding } from '../../extract/decode.ts';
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

/** A year. */
const MAX_MINUTES = 525_600;
const MAX_SECTIONS = 200;

export const address = z.string().trim().min(1).max(4000);
const patterns = z.array(z.string().min(1).max(MAX_RULE_LENGTH)).max(MAX_LISTED_RULES);

export const options = z
  .strictObject({
    encoding: encoding.describe('Overrides what the pages declare'),
    timezone: timezone.describe('For times that name no zone'),
    rules: rulesSchema.describe('Where fields are, for pages that automatic reading gets wrong'),
    maxPages: z.int().min(1).max(10_000_000).describe('Pages a run'),
    maxDepth: z.int().min(0).max(100).describe("Links followed from the source's address"),
    maxLinks: z.int().min(1).max(10_000_000).describe('Addresses a run takes at each depth'),
    maxMinutes: z.number().positive().max(MAX_MINUTES).describe('How long a run may last'),
    order: z.enum(CRAWL_ORDERS).describe('Newest first by default, else breadth- or depth-first'),
    focus: z
      .strictObject({ topic: id, links: z.enum(OFF_TOPIC_LINKS) })
      .describe("Keeps only what is on a topic; `links` says what becomes of an off-topic page's links"),
    include: patterns.describe("Regular expressions, one of which an article's or a thread's address must match"),
    exclude: patterns.describe('Regular expressions for addresses not to follow'),
    sections: z.array(address).max(MAX_SECTIONS).describe('The only sections or boards to collect'),
    intervalMinutes: z.int().min(1).max(MAX_MINUTES).describe('A fixed pause between runs; by default it adapts'),
    cron: label.describe('Five fields, in place of an interval'),
    category: label.describe("For all that it yields, in place of the classifier's"),
    render: z.boolean().describe('Opens its pages in Chromium, so that their scripts run'),
    images: z.boolean().describe('Fetches lead images at collection, and not only when first viewed'),
    services: z.array(id).min(1).max(100).describe('For keywords: the services to ask; by default all that suit'),
  })
  .partial()
  .meta({ id: 'SourceOptions' });

export const newSource = z.strictObject({
  url: address.describe('An address, or keywords after `search:` or `social:`'),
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

export const run: z.ZodType<Run> = z
  .object({
    id,
    sourceId: id,
    startedAt: instant,
    finishedAt: instant.optional(),
    tallies: z.partialRecord(z.enum(['fetched', 'unchanged', 'stored', 'revised', ...DROP_REASONS]), count),
    error: message.optional(),
    warnings: z.array(message).optional().describe('Why some seeds failed, such as one search engine of several'),
    failedRules: z.array(z.string()).optional().describe('Rules that matched nothing on some page'),
    left: z
      .object({
        held: count.describe('Beyond its budget'),
        deferred: count.describe("Waiting for a long retry, or for a host's pause to end"),
        until: instant.optional(),
      })
      .optional()
      .describe('The addresses that it left for later runs'),
  })
  .meta({ id: 'Run' });

export const section = z.object({ url: z.string(), name: z.string() });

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
    health: z.object({ state: z.enum(HEALTH_STATES), reason: message.optional(), since: instant.optional() }),
    sections: z.array(section).optional().describe('What its front page offers, for `options.sections`'),
    firstCollectedAt: instant.optional(),
    lastCollectedAt: instant.optional(),
    lastStoredAt: instant.optional(),
    habitMs: count.optional().describe('The longest silence that is usual for it'),
  })
  .meta({ id: 'Source' });
