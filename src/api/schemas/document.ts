import { z } from 'zod';
import { DOCUMENT_KINDS, type Document, SENTIMENTS } from '../../domain/document.ts';
import type { DocumentView, Hit, Tally } from '../../domain/selection.ts';
import { count, id, instant } from './common.ts';
import { standing } from './standing.ts';

const text = z.string().optional();

export const document: z.ZodType<Document> = z
  .object({
    id,
    kind: z.enum(DOCUMENT_KINDS),
    url: text,
    site: text,
    lang: text,
    title: text,
    text: z.string().describe('Paragraphs, one to a line'),
    published: text.describe("ISO 8601 in the page's own offset, or a bare date"),
    time: instant.describe('What lists sort by, in milliseconds: the publication, else the first fetch'),
    author: text,
    source: text.describe('The credit line'),
    image: text,
    section: text,
    thread: text.describe('For a post, the address of its thread'),
    views: count.optional(),
    replies: count.optional(),
    sourceId: id.optional(),
    category: text,
    subcategory: text,
    sentiment: z.enum(SENTIMENTS).optional(),
    keywords: z.array(z.string()).optional(),
    story: id.optional(),
    reprintOf: id.optional(),
    fetchedAt: z.iso.datetime(),
    analyzedAt: z.iso.datetime().optional(),
    imported: z.boolean().optional().describe('Whether it came from a file'),
    externalId: text.describe('The id that its row had in that file'),
    extra: z.record(z.string(), z.unknown()).optional().describe("That row's other columns"),
  })
  .meta({ id: 'Document' });

const places = z
  .array(z.object({ start: count, end: count }))
  .describe('In UTF-16 code units; the end is not included');

export const hit: z.ZodType<Hit> = z
  .object({
    document,
    titleHighlights: places,
    snippet: z.object({ text: z.string(), highlights: places }),
    reprints: count,
    folded: count.optional().describe('With `fold`: how many other selected copies of its text it stands for'),
    standing: standing.optional(),
  })
  .meta({ id: 'Hit' });

export const tally: z.ZodType<Tally> = z
  .object({
    rows: z.array(z.object({ values: z.array(z.union([z.string(), z.number(), z.null()])), count })),
    total: count,
    undated: count.describe('Left out of a count by any period'),
    dateOnly: count.describe('Left out of a count by hour'),
  })
  .meta({ id: 'Tally' });

export const documentView: z.ZodType<DocumentView> = z
  .object({ document, highlights: z.object({ title: places, text: places }) })
  .meta({ id: 'DocumentView' });
