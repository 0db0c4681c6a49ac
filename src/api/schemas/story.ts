import { z } from 'zod';
import type { Spread, Story, StoryBrief, StoryItem } from '../../domain/story.ts';
import { count, id, instant } from './common.ts';
import { tally } from './document.ts';

const text = z.string().optional();

const citation = z.object({ id, title: text, url: text, site: text, published: text, time: instant });

const brief = z.object({
  id,
  headline: z.string(),
  lead: id.describe('The document that gave the headline'),
  url: text,
  keywords: z.array(z.string()),
});

const item = brief.extend({
  documents: count,
  reprints: count,
  sites: count,
  tone: z.object({ negative: count, neutral: count, positive: count }),
  first: instant,
  last: instant,
  activity: z.array(count).describe('Its dated documents, in equal steps from `first` to `last`'),
});

export const storyBrief: z.ZodType<StoryBrief> = brief.meta({ id: 'StoryBrief' });
export const storyItem: z.ZodType<StoryItem> = item.meta({ id: 'StoryItem' });

export const story: z.ZodType<Story> = item
  .extend({
    summary: z.array(z.object({ text: z.string(), document: citation })),
    earliest: citation.describe('Who reported first, as far as is known'),
    milestones: z.array(citation.extend({ reprints: count })).describe('The chief report of each stretch of time'),
    reprinted: z.array(citation.extend({ reprints: count })).describe('Its ten most reprinted reports'),
    timeline: tally.and(z.object({ period: z.enum(['hour', 'day', 'month']) })).describe('By period and tone'),
    bySite: z.array(z.object({ site: z.string(), count })),
  })
  .meta({ id: 'Story' });

const evidence = z.object({
  basis: z
    .enum(['credit', 'headline', 'text', 'time'])
    .describe(
      "Its credit line names the parent; it has the parent's new headline; or its changes; or it only came later",
    ),
  credit: text,
  lagMs: z.int().optional().describe('How long after the parent it appeared'),
  overlap: z.number().describe("The share of its text that is in the parent's"),
});

export const spread: z.ZodType<Spread> = z
  .object({
    original: id,
    total: count,
    copies: z
      .array(citation.extend({ parent: id.optional(), evidence: evidence.optional() }))
      .describe('The original and its earliest reprints, up to 500 in all'),
  })
  .meta({ id: 'Spread' });
