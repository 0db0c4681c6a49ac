import { z } from 'zod';
import { DIGEST_PERIODS, MAX_RIVALS, type Monitor } from '../../domain/monitor.ts';
import { KEYWORD_KINDS } from '../../domain/service.ts';
import type { Preview } from '../../monitor/preview.ts';
import type { Voice } from '../../monitor/voice.ts';
import { MAX_MASK_CHARACTERS, MAX_MASKS, MAX_QUERY_CHARACTERS, MAX_TERMS } from '../../query/limits.ts';
import { severity } from './alert.ts';
import { count, id, instant, label, message } from './common.ts';
import { hit } from './document.ts';

const query = z.string().describe('In the query language');
const masks = z
  .array(z.string().max(MAX_MASK_CHARACTERS))
  .max(MAX_MASKS)
  .describe('Longer texts inside which an occurrence of a term does not count');
const rival = z.object({ id, name: label, query, masks });

const rule = z.object({ on: z.boolean(), severity });
const mentionRule = rule.extend({ prominentOnly: z.boolean().describe('Whether a passing mention is ignored') });

const time = z
  .string()
  .regex(/^([01]\d|2[0-3]):[0-5]\d$/)
  .describe("HH:MM, in the server's time zone");

const delivery = z.object({
  minSeverity: severity.describe('Lesser alerts stay in the inbox'),
  quietHours: z
    .object({ from: time, to: time })
    .optional()
    .describe('Alerts wait for their end, and go as one message'),
  digest: z
    .object({
      every: z.enum(DIGEST_PERIODS),
      at: time.optional().describe('For a day or a week; by default 09:00'),
      weekday: z.int().min(0).max(6).optional().describe('For a week, from Sunday as 0; by default Monday'),
    })
    .optional()
    .describe('Gathers alerts into one message a period, unless the monitor is in crisis'),
  holdCritical: z.boolean().optional().describe('Whether critical alerts wait for those two as well'),
});

const settings = z.object({
  name: label,
  query,
  masks,
  sourceIds: z.array(id).max(2000).describe('Only these sources, and those it started; empty takes all'),
  topic: id.nullable().optional().describe('Only documents that are on this topic'),
  rivals: z.array(rival),
  crisis: z.boolean().describe('Polls its sources every minute, and sums up every hour'),
  muted: z.boolean().describe('It goes on matching, and raises no alert'),
  filtering: z.boolean().describe('Whether a relevance filter that has passed is used'),
  discover: z.array(z.enum(KEYWORD_KINDS)).describe('The kinds of source to start from its keywords'),
  rules: z.object({ match: mentionRule, negative: mentionRule, hot: rule, focus: rule, burst: rule, source: rule }),
  channelIds: z.array(id).max(100),
  delivery,
});

const [some, someMention] = [rule.partial(), mentionRule.partial()];

export const monitorChanges = settings
  .extend({
    rivals: z.array(rival.partial({ id: true, masks: true })).max(MAX_RIVALS),
    rules: z
      .object({ match: someMention, negative: someMention, hot: some, focus: some, burst: some, source: some })
      .partial(),
  })
  .partial();

export const newMonitor = monitorChanges.required({ name: true, query: true });

const share = z.number().min(0).max(1);

export const monitor: z.ZodType<Monitor> = settings
  .extend({
    id,
    createdAt: instant,
    revision: id.describe('Rises with each change to what it matches'),
    fillJob: id.optional().describe('The job that is filling it from history'),
    ownSourceIds: z.array(id).describe('The sources that it started from its keywords'),
    feed: z.boolean().describe('Whether its Atom feed has a token'),
    filter: z
      .object({
        passed: z.boolean(),
        precision: share.optional(),
        recall: share.optional(),
        baseline: share.optional().describe('The precision of the query alone'),
        relevant: count,
        irrelevant: count,
        verdict: message,
        trainedAt: instant,
      })
      .optional()
      .describe('The latest training of its relevance filter, which follows each run of marks'),
  })
  .meta({ id: 'Monitor' });

export const previewRequest = settings
  .pick({ masks: true, sourceIds: true, topic: true })
  .partial()
  .extend({
    query,
    limit: z.int().min(1).max(100).default(10),
  });

export const preview: z.ZodType<Preview & { among?: number }> = z.object({
  count,
  lastWeek: count,
  among: count.optional().describe('With a topic and many matches, the counts are among this many of the newest'),
  items: z.array(hit),
  masks: z.array(z.object({ mask: z.string(), documents: count, example: z.string() })).describe('Suggestions'),
});

const entries = z.array(z.string().max(MAX_QUERY_CHARACTERS)).max(MAX_TERMS);

export const queryForm = z.object({
  all: entries,
  any: z.array(entries).max(MAX_TERMS).describe('Each list needs one of its entries'),
  none: entries,
  rest: z.string().describe('In the query language: whatever the lists cannot say'),
});

export const voice: z.ZodType<Voice> = z
  .object({
    rival: id.optional().describe("Absent for the monitor's own subject"),
    name: z.string(),
    count,
    share,
    tones: z.object({ negative: count, neutral: count, positive: count }),
    series: z.array(z.object({ period: z.union([z.string(), z.number()]), count })),
  })
  .meta({ id: 'Voice' });
