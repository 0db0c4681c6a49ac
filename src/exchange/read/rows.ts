import type { ImportOptions } from '../../domain/import.ts';
import { Problem } from '../../domain/problem.ts';
import type { Published } from '../../domain/reading.ts';
import { isGarbled, wrongEncoding } from '../../extract/decode.ts';
import { languageOf } from '../../extract/language.ts';
import { defaultZone } from '../../text/zone.ts';
import { fileOpener, isZip, type Opener, openBytes, type Peeked, textOf } from './bytes.ts';
import type { Field } from './columns.ts';
import { ambiguousDate, isPlaceholder, orderShownBy, readDate } from './dates.ts';
import { isJson, jsonRecords } from './json.ts';
import type { Fault, FileRecord } from './record.ts';

/** A row that has a title or a text. */
export interface Row extends FileRecord {
  /** As the file gives it, if it does. */
  id?: string | number;
  title?: string;
  text?: string;
  published?: Published;
}

export interface ScanOptions extends ImportOptions {
  /** Leaves dates unread, so that a bad one costs no row where none is needed. */
  undated?: boolean;
  /** Keeps a row with broken characters in a file that is otherwise sound. Such a row is analysed, but never stored. */
  keepBroken?: boolean;
}

/** In characters: enough to tell Chinese. */
const LANGUAGE_SAMPLE = 80;

const NO_CONTENT = { en: 'It has neither a title nor a text.', zh: '既没有标题，也没有正文。' };

/** A field of a row as trimmed text, under whichever name its column has. A list is joined by `joiner`. */
export function fieldOf({ cells, columns }: FileRecord, field: Field, joiner = ', '): string | undefined {
  const name = columns[field];
  const value = name === undefined ? undefined : cells[name];
  const text = Array.isArray(value) && value.every((part) => typeof part !== 'object') ? value.join(joiner) : value;
  if (text === undefined || typeof text === 'object') return undefined;
  return String(text).replaceAll('\0', '').trim() || undefined;
}

async function* recordsOf(bytes: Peeked<Buffer>, encoding?: string): AsyncGenerator<FileRecord | Fault> {
  if (isZip(bytes.head)) return yield* (await import('./xlsx.ts')).xlsxRecords(bytes.all);
  if (bytes.head.toString('hex', 0, 4) === 'd0cf11e0') {
    throw new Problem('unreadable', {
      en: 'This is an old or password-protected Office file: save it as XLSX or CSV, without a password.',
      zh: '这是旧版或加密的 Office 文件，请另存为不带密码的 XLSX 或 CSV。',
    });
  }
  if (bytes.head.toString('latin1', 0, 5) === '%PDF-') {
    throw new Problem('unreadable', {
      en: 'This is a PDF, which cannot be read: copy its text, and paste that.',
      zh: '这是 PDF 文件，无法读取：请复制其中的文字后粘贴。',
    });
  }
  const text = await textOf(bytes.all, encoding);
  if (isGarbled(text.head) || text.head.slice(0, 4).includes('\0')) throw wrongEncoding();
  if (!/\S/.test(text.head)) return;
  yield* isJson(text.head) ? jsonRecords(text) : (await import('./csv.ts')).csvRecords(text);
}

/**
 * Streams the rows of JSON Lines, a JSON array, CSV or XLSX, gzipped or not. A row that cannot be used comes as a
 * fault, and a file that cannot be read throws a `Problem`. `opened` spares opening the file once more.
 */
export async function* scanRows(
  open: Opener,
  options: ScanOptions = {},
  opened?: Peeked<Buffer>,
): AsyncGenerator<Row | Fault> {
  const { encoding, timezone = 'UTC', undated, keepBroken } = options;
  let order = options.dateOrder;

  async function rowOf(record: FileRecord): Promise<Row | Fault> {
    const { number, cells, columns } = record;
    const given = columns.id && cells[columns.id];
    const id = typeof given === 'number' ? given : fieldOf(record, 'id');
    const [title, text] = [fieldOf(record, 'title'), fieldOf(record, 'text', '\n')?.replace(/\r\n?/g, '\n')];
    if (!title && !text) return { number, id, fault: NO_CONTENT };
    const content = `${title ?? ''}${text ?? ''}`;
    if (!keepBroken && isGarbled(content)) return { number, id, fault: wrongEncoding().data.message };
    const row = { ...record, id, title, text };
    const written = fieldOf(record, 'published');
    if (undated || !written || isPlaceholder(written)) return row;

    const zone = (): string => (languageOf(content.slice(0, LANGUAGE_SAMPLE)) === 'zh' ? defaultZone('zh') : timezone);
    let date = readDate(written, zone, order);
    if (date === 'ambiguous') {
      order = await orderShownBy(recordsOf(await openBytes(open), encoding));
      date = readDate(written, zone, order);
    }
    if (date === 'ambiguous') throw ambiguousDate(number, written);
    return 'fault' in date ? { number, id, ...date } : { ...row, ...date };
  }

  for await (const record of recordsOf(opened ?? (await openBytes(open)), encoding))
    yield 'fault' in record ? record : await rowOf(record);
}

/** The rows of a file, as `scanRows` gives them. */
export function readRows(path: string, options?: ScanOptions): AsyncGenerator<Row | Fault> {
  return scanRows(fileOpener(path), options);
}
