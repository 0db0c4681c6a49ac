import { z } from 'zod';
import {
  type Comparison,
  type HotSpots,
  THRESHOLD_RANGES,
  type Thresholds,
  type Today,
  type Trend,
} from '../../domain/trend.ts';
import { count, id, instant } from './common.ts';

function threshold(name: keyof Thresholds, meaning: string): z.ZodNumber {
  const [least, most] = THRESHOLD_RANGES[name];
  return (name === 'burstRatio' ? z.number() : z.int()).min(least).max(most).describe(meaning);
}

export const thresholds = z.strictObject({
  attentionHours: threshold('attentionHours', 'Attention is the number of documents published in this many hours'),
  hot: threshold('hot', 'The attention from which something is hot'),
  focusHours: threshold('focusHours', 'Growth is the change in attention over this many hours'),
  focus: threshold('focus', 'The growth from which something is a focus'),
  burstDocuments: threshold('burstDocuments', 'The fewest documents in the hour of a burst'),
  burstRatio: threshold('burstRatio', 'How many times the usual a burst has'),
  baselineDays: threshold('baselineDays', 'The usual is the mean of the same hours on this many earlier days'),
});

const volume = z.object({ documents: z.number(), negative: z.number(), neutral: z.number(), positive: z.number() });

export const comparison: z.ZodType<Comparison> = z
  .object({
    from: instant,
    to: instant,
    actual: volume.describe('Without backlogs, bare dates, and sources that were not watched on an earlier day'),
    usual: volume.optional().describe('Absent while no earlier day was watched'),
    burst: z.boolean(),
  })
  .meta({ id: 'Comparison' });

const attention = z.object({ attention: count, hot: z.boolean(), growth: z.int(), focus: z.boolean() });

export const trend: z.ZodType<Trend> = attention.extend({ at: instant, lastHour: comparison, undated: count });

export const today: z.ZodType<Today> = z.object({
  total: volume.describe('All that was published today'),
  soFar: comparison,
  undated: count.describe('Arrived today with no date'),
});

export const trendingStory = attention.extend({
  story: id,
  headline: z.string(),
  lead: id,
  url: z.string().optional(),
  keywords: z.array(z.string()),
});

export const hotSpots: z.ZodType<HotSpots> = z.object({
  spots: z.array(
    z.object({
      label: z.string(),
      keywords: z.array(z.string()),
      size: count,
      tone: z.object({ negative: count, neutral: count, positive: count }),
      documentIds: z.array(id).describe('The most typical first'),
    }),
  ),
  read: count.describe('How many documents were read: the newest 10,000 at most'),
  scattered: count.describe('How many of those are in none of these spots'),
});
