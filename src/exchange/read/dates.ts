import type { DateOrder } from '../../domain/import.ts';
import { type Message, Problem } from '../../domain/problem.ts';
import type { Published } from '../../domain/reading.ts';
import { type FoundTime, parseTime, type TimeContext } from '../../text/dates/index.ts';
import type { Fault, FileRecord } from './record.ts';
import { fromSerial } from './serial-date.ts';

/** What `export` writes, which is kept to the letter. */
const EXACT = /^\d{4}-\d\d-(\d\d)(T\d\d:\d\d:\d\d(Z|[+-]\d\d:\d\d))?$/;
const SERIAL = /^[1-7]\d{4}([.,]\d+)?$/;
const PACKED_DAY = /^((?:19|20)\d\d)(\d\d)(\d\d)$/;
const NO_VALUE = /^(-+|—+|\/|\?|#?n\/?a|nan|nat|null|none|unknown|无|未知|不详|暂无)$/i;

/** Whether a cell only says that it has no value. */
export function isPlaceholder(text: string): boolean {
  return NO_VALUE.test(text);
}

function parseCell(text: string, context: Omit<TimeContext, 'now'>): FoundTime | undefined {
  const spelt = SERIAL.test(text) ? fromSerial(Number(text.replace(',', '.'))) : text.replace(PACKED_DAY, '$1-$2-$3');
  return parseTime(spelt ?? text, { ...context, now: Date.now() });
}

/** The order that the first telling date of a file shows, such as 25/03/2024. */
export async function orderShownBy(records: AsyncIterable<FileRecord | Fault>): Promise<DateOrder | undefined> {
  for await (const record of records) {
    const cell = 'cells' in record && record.columns.published && record.cells[record.columns.published];
    const found = cell ? parseCell(String(cell).trim(), {}) : undefined;
    if (found?.dayFirst !== undefined && !found.ambiguous && !sameEitherWay(found))
      return found.dayFirst ? 'dmy' : 'mdy';
  }
  return undefined;
}

function sameEitherWay({ published }: FoundTime): boolean {
  return published.slice(5, 7) === published.slice(8, 10);
}

export function ambiguousDate(number: number, text: string): Problem {
  return new Problem(
    'invalid',
    {
      en: `Row ${number}: "${text}" could be day first or month first: set the date order (--date-order) to dmy or mdy.`,
      zh: `第 ${number} 行：无法确定“${text}”是日在前还是月在前，请把日期顺序（--date-order）设为 dmy 或 mdy。`,
    },
    { details: { option: 'dateOrder' } },
  );
}

/** A cell's time, what is wrong with it, or `ambiguous` if that depends on an order that was not given. */
export function readDate(
  text: string,
  zone: () => string,
  order?: DateOrder,
): { published: Published } | { fault: Message } | 'ambiguous' {
  const exact = EXACT.exec(text);
  if (exact && Number(exact[1]) <= 28 && !Number.isNaN(Date.parse(text))) return { published: text };
  const found = parseCell(text, { zone: zone(), dayFirst: order && order === 'dmy' });
  const shown = text.slice(0, 60);
  if (!found || found.relative || found.yearless) {
    const en = `"${shown}" is not a full date: write it like 2024-03-05 14:30.`;
    return { fault: { en, zh: `“${shown}”不是完整的日期，请写成 2024-03-05 14:30 的形式。` } };
  }
  if (found.ambiguous && !order && !sameEitherWay(found)) return 'ambiguous';
  return { published: exact ? text : found.published };
}
