import { z } from 'zod';
import { DOCUMENT_KINDS, SENTIMENTS } from '../../domain/document.ts';
import { MATCH_VIEWS } from '../../domain/monitor.ts';
import type { Selection } from '../../domain/selection.ts';
import type { Settings } from '../../domain/settings.ts';
import { instantOfMoment, readMoment } from '../../query/moment.ts';
import { fault, id } from './common.ts';

/** Far more than a person picks, and far less than either database takes in one statement. */
const MAX_VALUES = 200;

function anyOf<Value extends z.ZodType>(value: Value): z.ZodArray<Value> {
  return z.array(value).max(MAX_VALUES).describe('Any of these; repeat the parameter for each');
}

const name = z.string().max(300);

const moment = z.union([z.int(), z.string()]).refine(
  // Fourteen digits of milliseconds stay inside the years that ISO 8601 can spell.
  (value) => readMoment(String(value)) || /^\d{1,14}$/.test(String(value)),
  fault({
    en: 'must be a date such as 2024-03-05, an age such as 7d, or milliseconds',
    zh: '须为日期（如 2024-03-05）、时长（如 7d）或毫秒数',
  }),
);

/** The parameters that choose documents. Every list, count, chart and export takes the same, so that they agree. */
export const selection = z
  .object({
    query: z.string().describe('In the query language; without one, every document'),
    monitor: id.describe("Only this monitor's matches; `sentiment` is then the tone toward its subject"),
    rival: id.describe("With `monitor`: this rival's matches instead"),
    view: z.enum(MATCH_VIEWS).describe('With `monitor`: which of its matches, by default those that are shown'),
    prominent: z.boolean().describe('With `monitor`: only prominent mentions, or only passing ones'),
    site: anyOf(name),
    kind: anyOf(z.enum(DOCUMENT_KINDS)),
    lang: anyOf(name),
    category: anyOf(name),
    subcategory: anyOf(name),
    sentiment: anyOf(z.enum(SENTIMENTS)),
    story: anyOf(id),
    sourceId: anyOf(id),
    tag: anyOf(name),
    keyword: anyOf(name),
    from: moment.describe("A date or time in the server's zone, an age such as 7d, or milliseconds since 1970"),
    to: moment.describe('As `from`, and not included'),
    dated: z.enum(['day', 'time', 'none']).describe('Only documents that give at least a day, a time, or neither'),
    reprints: z.boolean().describe('False leaves reprints out'),
    reprintOf: id.describe('Only the reprints of this document'),
  })
  .partial();

function instantIn(timezone: string, value: string | number | undefined): number | undefined {
  if (value === undefined) return undefined;
  const moment = readMoment(String(value));
  return moment ? instantOfMoment(moment, { timezone, now: Date.now() }) : Number(value);
}

export function selectionOf({ from, to, ...chosen }: z.infer<typeof selection>, { timezone }: Settings): Selection {
  return { ...chosen, timezone, from: instantIn(timezone, from), to: instantIn(timezone, to) };
}
