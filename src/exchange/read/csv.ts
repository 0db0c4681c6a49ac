import { type CsvError, parse } from 'csv-parse';
import { parse as parseAll } from 'csv-parse/sync';
import { restoreFormula } from '../formula.ts';
import { type Peeked, through } from './bytes.ts';
import { type Fault, type FileRecord, MAX_ROW_LENGTH, rowProblem } from './record.ts';
import { HEADER_ROWS, headerScore, type Line, noHeader, tableRecords } from './table.ts';

interface RawRecord {
  record: string[];
  raw: string;
}

const SEPARATORS = [',', '\t', ';', '|', '，', '；'];

/** As in Excel. Further separators stay in the last cell, where the limit on a row's length counts them. */
const MAX_COLUMNS = 16_384;

const LENIENT = {
  ignore_last_delimiters: MAX_COLUMNS,
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  skip_records_with_error: true,
};

const OPEN_QUOTE = {
  en: 'A quotation mark is not closed, so that the lines after it run into this row.',
  zh: '引号没有闭合，其后的行被并入了本行。',
};

/** The separator under which the best header appears, if any does. */
export function separatorOf(head: string): string | undefined {
  const scores = SEPARATORS.map((delimiter) => {
    const rows =
      head.includes(delimiter) || delimiter === ',' ? parseAll(head, { ...LENIENT, delimiter, to: HEADER_ROWS }) : [];
    // Of two that find the same fields, the one that splits the header is the real one.
    return Math.max(0, ...rows.map((row) => headerScore(row) && headerScore(row) + 1 - 1 / row.length));
  });
  const best = Math.max(...scores);
  return best ? SEPARATORS[scores.indexOf(best)] : undefined;
}

/** A stray quotation mark is harmless within a line. Across lines it would join rows. */
function joinsRows({ record, raw }: RawRecord, separator: string): boolean {
  // The parser leaves the opening mark on a cell that was not properly closed.
  if (!record.some((cell) => cell.startsWith('"'))) return false;
  const edges = [undefined, separator, '\r', '\n'];
  const unquoted = raw.replace(/"[^"]*"(?:"[^"]*")*/g, (cell, at: number) =>
    edges.includes(raw[at - 1]) && edges.includes(raw[at + cell.length]) ? '' : cell,
  );
  return /[\r\n]/.test(unquoted.trim());
}

async function* linesOf(text: AsyncIterable<string>, delimiter: string): AsyncGenerator<Line | Fault> {
  const parser = parse({ ...LENIENT, delimiter, raw: true, max_record_size: MAX_ROW_LENGTH * 3 });
  // As a row of its own, an error keeps its place among the rows before it.
  parser.on('skip', (error: CsvError) => parser.push({ error }));
  let number = 0;
  for await (const row of through<RawRecord | { error: CsvError }>(text, parser)) {
    number++;
    if ('error' in row && row.error.code === 'CSV_MAX_RECORD_SIZE') throw rowProblem({ number, fault: OPEN_QUOTE });
    yield 'error' in row || joinsRows(row, delimiter)
      ? { number, fault: OPEN_QUOTE }
      : { number, values: row.record.map(restoreFormula) };
  }
}

export async function* csvRecords({ head, all }: Peeked<string>): AsyncGenerator<FileRecord | Fault> {
  if (!(yield* tableRecords(linesOf(all, separatorOf(head) ?? ','), true))) throw noHeader();
}
