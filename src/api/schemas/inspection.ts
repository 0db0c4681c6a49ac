import { z } from 'zod';
import { DOCUMENT_KINDS } from '../../domain/document.ts';
import type { Inspection } from '../../domain/inspection.ts';
import type { Reading } from '../../domain/reading.ts';
import { SOURCE_KINDS } from '../../domain/source.ts';
import { count, id, message } from './common.ts';
import { section } from './source.ts';

const text = z.string().optional();
const page = { url: text, lang: text, title: text, next: text };
const written = { author: text, published: text, text: z.string() };

const reading: z.ZodType<Reading> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('article'), ...page, ...written, source: text, image: text, section: text }),
  z.object({
    kind: z.literal('thread'),
    ...page,
    views: count.optional(),
    replies: count.optional(),
    posts: z.array(z.object(written)),
  }),
  z.object({ kind: z.literal('list'), url: text, links: z.array(z.string()), next: text }),
  z.object({
    kind: z.literal('feed'),
    url: text,
    entries: z.array(z.object({ url: z.string(), title: text, published: text })),
  }),
  z.object({ kind: z.literal('other'), url: text, reason: z.string() }),
]);

export const inspection: z.ZodType<Inspection> = z
  .object({
    pageId: id.describe('The archived copy, for the rule editor'),
    url: z.string(),
    kind: z.enum(SOURCE_KINDS),
    name: text,
    reading: reading.optional(),
    sections: z.array(section),
    feeds: z.array(z.string()).describe('Feeds and sitemaps'),
    links: z.array(z.object({ url: z.string(), title: text })).describe('The first that would be fetched'),
    linkCount: count,
    next: text,
    documents: z.array(
      z.object({ kind: z.enum(DOCUMENT_KINDS), url: text, title: text, ...written, source: text, image: text }),
    ),
    failedRules: z.array(z.string()).optional(),
    error: message.optional().describe('Why the page gives nothing'),
  })
  .meta({ id: 'Inspection' });
