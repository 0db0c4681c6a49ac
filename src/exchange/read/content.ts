import { DOCUMENT_KINDS, type DocumentContent, SENTIMENTS } from '../../domain/document.ts';
import type { ImportedRow } from '../../domain/import.ts';
import { EXTRA_PREFIX, type Field } from './columns.ts';
import { fieldOf, type Row } from './rows.ts';

/** What an exported row holds of its analysis. */
const ANALYSIS = ['category', 'subcategory', 'sentiment', 'keywords', 'story', 'reprintOf', 'analyzedAt'];

const HOST = /^[a-z\d-]+(\.[a-z\d-]+)+$|^localhost$/i;

type RowContent = { content: DocumentContent } & Pick<ImportedRow, 'fetchedAt' | 'externalId' | 'extra' | 'exported'>;

/** Only a web address may become a link in the app. */
function addressOf(text: string): string | undefined {
  const address = /^www\./i.test(text) ? `https://${text}` : text;
  return /^https?:\/\//i.test(address) && URL.canParse(address) ? address : undefined;
}

/** A count is whole, so a point or comma before three digits parts the thousands. */
function countOf(written: string): number | undefined {
  const text = written.normalize('NFKC');
  if (/^\d{1,3}([,.\s'’]\d{3}){1,4}$/.test(text)) return Number(text.replace(/\D/g, ''));
  const [, digits, unit] = /^(\d+(?:\.\d+)?(?:e\+?\d+)?)\s*([万萬])?$/i.exec(text) ?? [];
  const count = unit ? Math.round(Number(digits) * 10_000) : Number(digits);
  return Number.isSafeInteger(count) ? count : undefined;
}

function instantOf(text: string): number | undefined {
  return (/^\d{4}-.*T.*(Z|[+-]\d\d:\d\d)$/.test(text) && Date.parse(text)) || undefined;
}

function extraOf(cells: Map<string, unknown>): Record<string, unknown> | undefined {
  const entries = [...cells].flatMap(([name, value]) => {
    if (name === 'extra' && typeof value === 'object' && !Array.isArray(value)) return Object.entries(value ?? {});
    return [
      [
        name.startsWith(EXTRA_PREFIX) ? name.slice(EXTRA_PREFIX.length) : name,
        typeof value === 'string' ? value.trim() : value,
      ],
    ];
  });
  return entries.length ? Object.fromEntries(entries) : undefined;
}

/** Sorts a row's cells into a document's fields. A cell that does not fit its field stays among the user's own. */
export function contentOf(row: Row): RowContent {
  const left = new Map(Object.entries(row.cells));
  function take<Value = string>(field: Field, read = (text: string) => text as Value | undefined): Value | undefined {
    const text = fieldOf(row, field);
    const value = text === undefined ? undefined : read(text);
    if (value !== undefined) left.delete(row.columns[field] as string);
    return value;
  }
  const [id, externalId = id] = [take('id'), take('externalId')];
  const kind = take('kind', (text) => DOCUMENT_KINDS.find((name) => name === text.toLowerCase()));
  const fetchedAt = take('fetchedAt', instantOf);
  for (const field of ['title', 'text', 'published'] as const) take(field);
  const content: DocumentContent = {
    kind: kind ?? 'article',
    title: row.title,
    text: row.text ?? '',
    published: row.published,
    url: take('url', addressOf),
    thread: take('thread', addressOf),
    image: take('image', addressOf),
    site: take('site', (text) => (HOST.test(text) ? text.toLowerCase().replace(/^www\./, '') : undefined)),
    lang: take('lang', (text) => /^([a-z]{2,3})([-_]|$)/.exec(text.toLowerCase())?.[1]),
    author: take('author'),
    source: take('source'),
    section: take('section'),
    views: take('views', countOf),
    replies: take('replies', countOf),
  };
  if (!kind || !fetchedAt || !/^\d{1,15}$/.test(id ?? '')) {
    if (id && id !== externalId) left.set(row.columns.id as string, id);
    return { content, fetchedAt, externalId, extra: extraOf(left) };
  }

  const label = (name: string): string | undefined => (left.has(name) ? String(left.get(name)) : undefined);
  const sentiment = SENTIMENTS.find((name) => name === label('sentiment'));
  const labels = { category: label('category'), subcategory: label('subcategory'), sentiment };
  for (const name of ANALYSIS) left.delete(name);
  return { content, fetchedAt, externalId, extra: extraOf(left), exported: { id: Number(id), labels } };
}
