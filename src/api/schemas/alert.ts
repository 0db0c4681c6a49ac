import { z } from 'zod';
import { ALERT_KINDS, type Alert, SEVERITIES } from '../../domain/alert.ts';
import { SENTIMENTS } from '../../domain/document.ts';
import { count, id, instant, message } from './common.ts';

export const severity = z.enum(SEVERITIES);

const text = z.string().optional();

export const alertFilter = z
  .object({
    monitor: z.array(id).max(200),
    kind: z.array(z.enum(ALERT_KINDS)).max(ALERT_KINDS.length),
    severity: z.array(severity).max(SEVERITIES.length),
    story: id,
    acknowledged: z.boolean(),
    assignee: id.describe("A user's id"),
    from: instant,
    to: instant,
  })
  .partial();

export const alert: z.ZodType<Alert> = z
  .object({
    id,
    monitorId: id,
    monitorName: z.string(),
    kind: z.enum(ALERT_KINDS),
    severity,
    level: id.describe('1, and one more with each escalation'),
    reason: message,
    raisedAt: instant,
    story: id.optional(),
    document: z
      .object({
        id,
        title: text,
        url: text,
        site: text,
        published: text,
        sentiment: z.enum(SENTIMENTS).describe("Toward the monitor's subject"),
        excerpt: z.object({ text: z.string(), highlights: z.array(z.object({ start: count, end: count })) }),
      })
      .optional(),
    reach: z
      .object({ documents: count, sites: count, negative: count })
      .optional()
      .describe("The monitor's matches in the story, or in the period of a burst or summary"),
    sources: z.array(z.object({ id, name: z.string(), error: message.optional() })).optional(),
    acknowledged: z.object({ by: z.string(), at: instant }).optional(),
    assignee: z.object({ id, name: z.string() }).optional(),
    notes: z.array(z.object({ id, by: z.string(), at: instant, text: z.string() })),
  })
  .meta({ id: 'Alert' });
