import { Problem } from '../../domain/problem.ts';
import { disarmFormula } from '../formula.ts';
import { CONTINUED } from '../read/columns.ts';
import type { Row } from '../row.ts';
import { type Cell, MAX_CELL_LENGTH, type Table } from './table.ts';

export const XML_START = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
export const MAIN = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main';

const FONT = '<sz val="11"/><name val="Calibri"/>';

/** The second is for the header. The third keeps a text from becoming a formula when someone edits its cell. */
export const STYLES = `<styleSheet xmlns="${MAIN}"><fonts><font>${FONT}</font><font><b/>${FONT}</font></fonts>
<fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders><border/></borders><cellStyleXfs><xf fontId="0"/></cellStyleXfs>
<cellXfs><xf fontId="0" xfId="0"/><xf fontId="1" xfId="0" applyFont="1" quotePrefix="1"/>
<xf fontId="0" xfId="0" quotePrefix="1"/></cellXfs>
<cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`;

/** In characters. */
const WIDTHS: Record<string, number> = { url: 30, site: 18, title: 50, text: 60, published: 26 };

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/** Markup, what XML cannot hold, and what would be read as the escape for that (ECMA-376, 22.9.2.19). */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what must be escaped.
const UNSAFE = /[&<>\0-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[\da-f]{4})/gi;

function escapeCell(text: string): string {
  return text.replace(
    UNSAFE,
    (found) => ENTITIES[found] ?? `_x${found.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );
}

function columnName(index: number): string {
  return index < 0 ? '' : columnName(Math.floor(index / 26) - 1) + String.fromCharCode(65 + (index % 26));
}

function rowXml(cells: Cell[], number: number): string {
  const parts = cells.map((cell, i) => {
    if (cell === undefined || cell === '') return '';
    const start = `<c r="${columnName(i)}${number}"`;
    if (typeof cell !== 'string')
      return `${start}${typeof cell === 'boolean' ? ' t="b"' : ''}><v>${Number(cell)}</v></c>`;
    const style = number === 1 ? ' s="1"' : disarmFormula(cell) === cell ? '' : ' s="2"';
    return `${start}${style} t="inlineStr"><is><t xml:space="preserve">${escapeCell(cell)}</t></is></c>`;
  });
  return `<row r="${number}">${parts.join('')}</row>`;
}

/** No piece ends in the first half of a character. */
function piecesOf(text: string): string[] {
  const pieces: string[] = [];
  for (let at = 0; at < text.length;) {
    const end = at + MAX_CELL_LENGTH - ((text.codePointAt(at + MAX_CELL_LENGTH - 1) ?? 0) > 0xffff ? 1 : 0);
    pieces.push(text.slice(at, end));
    at = end;
  }
  return pieces;
}

export function sheetStart({ header }: Table): string {
  const frozen =
    '<sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" state="frozen"/></sheetView></sheetViews>';
  const widths = header.map(
    (name, i) => `<col min="${i + 1}" max="${i + 1}" width="${Number(WIDTHS[name]) || 12}" customWidth="1"/>`,
  );
  return `${XML_START}<worksheet xmlns="${MAIN}">${frozen}<cols>${widths.join('')}</cols><sheetData>${rowXml([...header, CONTINUED], 1)}`;
}

export const SHEET_END = '</sheetData></worksheet>';

/** A text that is too long for its cell goes on in the cells after the last column. */
export function sheetRow(table: Table, row: Row, number: number): string {
  const [text = '', ...rest] = piecesOf(row.text);
  const cells = table.cellsOf({ ...row, text });
  const name = table.header[cells.findIndex((cell) => typeof cell === 'string' && cell.length > MAX_CELL_LENGTH)];
  if (!name) return rowXml([...cells, ...rest], number);
  throw new Problem('too-large', {
    en: `The ${name} of document ${row.id} is too long for a cell of Excel: export CSV or JSON Lines.`,
    zh: `文章 ${row.id} 的 ${name} 超出了 Excel 单元格的容量，请导出 CSV 或 JSON Lines。`,
  });
}
