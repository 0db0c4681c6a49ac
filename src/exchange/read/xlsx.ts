import { type Message, Problem } from '../../domain/problem.ts';
import { openScratch } from './bytes.ts';
import { type Fault, type FileRecord, isBlank, MAX_ROW_LENGTH, rowProblem, TOO_LONG } from './record.ts';
import { fromSerial } from './serial-date.ts';
import { type Line, noHeader, tableRecords } from './table.ts';
import { openWorkbook, sharedStrings, unescapeCell, type Workbook, type XmlHandler } from './workbook.ts';

/** The built-in number formats that show a date, with those of East Asian editions (ECMA-376, 18.8.30). */
const DATE_FORMATS = [14, 15, 16, 17, 22, 27, 28, 29, 30, 31, 36, 50, 51, 52, 53, 54, 57, 58];

/** Old Macs count days from 1904. */
const DAYS_TO_1904 = 1462;

/** A sheet with no header and no more filled cells than this is a cover, and nobody misses it. */
const COVER_CELLS = 3;

interface Sheet {
  name: string;
  part: string;
}

type CellReader = (attributes: Record<string, string>, text: string) => unknown;

async function sheetsOf(workbook: Workbook): Promise<{ sheets: Sheet[]; epoch: number }> {
  const targets = new Map<string | undefined, string>();
  await workbook.read('xl/_rels/workbook.xml.rels', {
    open: (_, { Id, Target = '' }) => targets.set(Id, Target.startsWith('/') ? Target.slice(1) : `xl/${Target}`),
  });
  const book = { sheets: [] as Sheet[], epoch: 0 };
  await workbook.read('xl/workbook.xml', {
    open(name, attributes) {
      if (name === 'workbookPr' && /1|true/.test(attributes.date1904 ?? '')) book.epoch = DAYS_TO_1904;
      const id = Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1];
      if (name === 'sheet' && !/hidden/i.test(attributes.state ?? ''))
        book.sheets.push({ name: attributes.name ?? '', part: targets.get(id) ?? '' });
    },
  });
  if (!book.sheets.length) throw new Error('The file has no sheet');
  return book;
}

/** For each cell style, whether it shows a date. */
async function dateStyles(workbook: Workbook): Promise<boolean[]> {
  const formats = new Map(DATE_FORMATS.map((id) => [String(id), true]));
  const styles: boolean[] = [];
  let inCells = false;
  await workbook.read('xl/styles.xml', {
    open(name, { numFmtId = '', formatCode = '' }) {
      if (name === 'numFmt') formats.set(numFmtId, /[yd]/i.test(formatCode.replace(/"[^"]*"|\[[^\]]*]|\\./g, '')));
      if (name === 'xf' && inCells) styles.push(formats.get(numFmtId) ?? false);
      else if (name.endsWith('Xfs')) inCells = name === 'cellXfs';
    },
  });
  return styles;
}

function columnIndex(reference: string): number {
  return (
    [...reference.replace(/\d+/, '').slice(0, 3)].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1
  );
}

async function* linesOf(workbook: Workbook, part: string, readCell: CellReader): AsyncGenerator<Line> {
  const lines: Line[] = [];
  let line: Line = { number: 0, values: [] };
  let cell: Record<string, string> = {};
  let content = '';
  let length = 0;
  // A shared text counts each time that it is used.
  function counted<Value>(value: Value): Value {
    length += String(value).length;
    if (length > MAX_ROW_LENGTH) throw rowProblem({ number: line.number, fault: TOO_LONG });
    return value;
  }
  const handler: XmlHandler = {
    open(name, attributes) {
      if (name === 'row') [line, length] = [{ number: Number(attributes.r ?? line.number + 1), values: [] }, 0];
      if (name === 'c') [cell, content] = [attributes, ''];
    },
    close(name, text) {
      if (name === 'v' || name === 't') content += counted(text);
      if (name === 'c') {
        length -= content.length;
        line.values[cell.r ? columnIndex(cell.r) : line.values.length] = content && counted(readCell(cell, content));
      }
      if (name === 'row') lines.push(line);
    },
  };
  for await (const _ of workbook.stream(part, handler)) yield* lines.splice(0);
}

function passedOver(name: string): Message {
  const { en, zh } = noHeader().data.message;
  return { en: `The whole sheet "${name}" was left out. ${en}`, zh: `整个工作表“${name}”未读取。${zh}` };
}

/** The rows of every visible sheet, then a fault for each that has no header. Numbers run on from sheet to sheet. */
export async function* xlsxRecords(bytes: AsyncIterable<Buffer>): AsyncGenerator<FileRecord | Fault> {
  const [file, strings] = await Promise.all([openScratch(), openScratch()]);
  try {
    // A zip file is read from its end.
    for await (const chunk of bytes) await file.appendFile(chunk);
    const workbook = await openWorkbook(file);
    const { sheets, epoch } = await sheetsOf(workbook);
    const [dated, shared] = [await dateStyles(workbook), await sharedStrings(workbook, strings)];
    const readCell: CellReader = ({ t: type = 'n', s: style = '0' }, text) => {
      if (type === 's') return shared(Number(text));
      if (type === 'b') return text === '1';
      if (type !== 'n' || /^\d{16,}$/.test(text)) return unescapeCell(text);
      return (dated[Number(style)] && fromSerial(Number(text) + epoch)) || Number(text);
    };
    let found = false;
    let last = 0;
    let cells = 0;
    async function* numbered(part: string): AsyncGenerator<Line> {
      const before = found ? last : 0;
      for await (const { number, values } of linesOf(workbook, part, readCell)) {
        last = before + number;
        if (cells <= COVER_CELLS) cells += values.filter((value) => !isBlank(value)).length;
        yield { number: last, values };
      }
    }
    const unread: string[] = [];
    for (const { name, part } of sheets) {
      cells = 0;
      if (yield* tableRecords(numbered(part), false)) found = true;
      else if (cells > COVER_CELLS) unread.push(name);
    }
    if (!found) throw noHeader();
    for (const name of unread) yield { number: ++last, fault: passedOver(name) };
  } catch (cause) {
    if (cause instanceof Problem || (cause instanceof Error && 'syscall' in cause)) throw cause;
    const message = { en: 'This is not an XLSX workbook, or it is damaged.', zh: '这不是 XLSX 工作簿，或文件已损坏。' };
    throw new Problem('unreadable', message, { cause });
  } finally {
    await Promise.all([file.close(), strings.close()]);
  }
}
