import type { Message } from '../../domain/problem.ts';
import { disarmFormula } from '../formula.ts';
import type { Row } from '../row.ts';
import { type Cell, MAX_CELL_LENGTH, MAX_SHEET_ROWS, type Table } from './table.ts';

/** Without it, Excel reads the file in the system's own encoding, such as GBK. */
const BYTE_ORDER_MARK = '\ufeff';

/** Every text is quoted, so that no choice of separator can split it. */
function lineOf(cells: Cell[]): string {
  const quoted = cells.map((cell) =>
    typeof cell === 'string' && cell ? `"${disarmFormula(cell).replaceAll('"', '""')}"` : cell,
  );
  return `${quoted.join(',')}\r\n`;
}

/** A small table, whole. */
export function writeCells(lines: Cell[][]): string {
  return BYTE_ORDER_MARK + lines.map(lineOf).join('');
}

/** RFC 4180. Nothing is cut; `note` hears if the file holds more than Excel would show. */
export async function* writeCsv(
  batches: AsyncIterable<Row[]>,
  table: Table,
  note?: (message: Message) => void,
): AsyncGenerator<string> {
  yield BYTE_ORDER_MARK + lineOf(table.header);
  let count = 0;
  let long = false;
  for await (const rows of batches) {
    count += rows.length;
    long ||= rows.some((row) => row.text.length > MAX_CELL_LENGTH);
    yield rows.map((row) => lineOf(table.cellsOf(row))).join('');
  }
  if (!long && count < MAX_SHEET_ROWS) return;
  note?.({
    en: 'The file is whole, but has longer texts or more rows than Excel reads from CSV: for Excel, export XLSX.',
    zh: '文件是完整的，但文本长度或行数超出了 Excel 读取 CSV 的上限：如需用 Excel 打开，请导出 XLSX。',
  });
}
