import type { Document } from '../domain/document.ts';

/** What every export holds of a document, in this order. `import` reads the same. */
export const ROW_FIELDS = [
  'id',
  'kind',
  'url',
  'site',
  'lang',
  'title',
  'text',
  'published',
  'author',
  'source',
  'image',
  'thread',
  'views',
  'replies',
  'category',
  'subcategory',
  'sentiment',
  'keywords',
  'story',
  'reprintOf',
  'fetchedAt',
  'analyzedAt',
  'externalId',
  'extra',
] as const;

export type Row = Pick<Document, (typeof ROW_FIELDS)[number]>;

export function rowOf(document: Document): Row {
  return Object.fromEntries(ROW_FIELDS.map((field) => [field, document[field]])) as Row;
}
