import { z } from 'zod';
import { REPORT_PERIODS } from '../../domain/report.ts';
import { readMoment } from '../../query/moment.ts';
import { fault, id, instant, message } from './common.ts';

const day = z
  .string()
  .refine(
    (text) => /^\d{4}-\d\d-\d\d$/.test(readMoment(text) ?? ''),
    fault({ en: 'must be a date such as 2024-03-05', zh: '须为日期，如 2024-03-05' }),
  )
  .overwrite((text) => readMoment(text) ?? text);

const subject = {
  monitor: id.optional().describe('Give this or `story`'),
  story: id.optional(),
};

const language = z.enum(['en', 'zh']);

export const days = z.object({ from: z.string(), until: z.string() });

export const reportRequest = z.object({
  ...subject,
  period: z
    .enum(REPORT_PERIODS)
    .optional()
    .describe("The last one that has ended. With no period or dates: a monitor's last week, or the whole of a story"),
  from: day.optional().describe('The first day, such as 2024-03-05, in place of `period`'),
  until: day.optional().describe('The last day, which is included; by default today'),
  language: language.default('en'),
});

export const scheduleSettings = z.object({
  ...subject,
  period: z.enum(REPORT_PERIODS),
  weekday: z.int().min(1).max(7).default(1).describe('When a weekly one is sent, from 1 for Monday'),
  time: z
    .string()
    .trim()
    .overwrite((text) => text.normalize('NFKC').padStart(5, '0'))
    .refine(
      (text) => /^([01]\d|2[0-3]):[0-5]\d$/.test(text),
      fault({ en: 'must be a time of day such as 08:30', zh: '须为时刻，如 08:30' }),
    )
    .default('08:00')
    .describe("In the server's zone, on the day after the period"),
  language: language.default('en'),
  channelIds: z.array(id).min(1).max(50),
});

export const schedule = z
  .object({
    id,
    ...subject,
    subject: z.string().optional().describe('The name of its monitor or story'),
    period: z.enum(REPORT_PERIODS),
    weekday: z.int(),
    time: z.string(),
    language,
    channelIds: z.array(id),
    nextAt: instant,
    last: days.extend({ at: instant, error: message.optional() }).optional(),
  })
  .meta({ id: 'ReportSchedule' });
