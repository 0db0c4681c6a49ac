import { Readable } from 'node:stream';
import { ZipFile } from 'yazl';
import type { Row } from '../row.ts';
import { MAIN, SHEET_END, STYLES, sheetRow, sheetStart, XML_START } from './sheet.ts';
import { MAX_SHEET_ROWS, type Table } from './table.ts';

/** At three bytes a character, this keeps a sheet under the 4 GiB of a plain zip entry. */
const MAX_SHEET_CHARACTERS = 2 ** 30;

const PACKAGE = 'http://schemas.openxmlformats.org/package/2006';
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

function relations(targets: [type: string, target: string][]): string {
  const items = targets.map(
    ([type, target], i) => `<Relationship Id="r${i + 1}" Type="${RELATIONS}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${PACKAGE}/relationships">${items.join('')}</Relationships>`;
}

/** All that a workbook needs besides its sheets. */
function frameOf(sheets: number): Record<string, string> {
  const numbers = Array.from({ length: sheets }, (_, i) => i + 1);
  const typed = (part: string, type: string): string =>
    `<Override PartName="/xl/${part}.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`;
  const types = [
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
    '<Default Extension="xml" ContentType="application/xml"/>',
    typed('workbook', 'sheet.main'),
    typed('styles', 'styles'),
    ...numbers.map((n) => typed(`worksheets/sheet${n}`, 'worksheet')),
  ];
  const names = numbers.map((n) => `<sheet name="Caifeng${n > 1 ? ` ${n}` : ''}" sheetId="${n}" r:id="r${n}"/>`);
  return {
    '[Content_Types].xml': `<Types xmlns="${PACKAGE}/content-types">${types.join('')}</Types>`,
    '_rels/.rels': relations([['officeDocument', 'xl/workbook.xml']]),
    'xl/workbook.xml': `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONS}"><sheets>${names.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relations([
      ...numbers.map((n): [string, string] => ['worksheet', `worksheets/sheet${n}.xml`]),
      ['styles', 'styles.xml'],
    ]),
    'xl/styles.xml': STYLES,
  };
}

/** Rows that a sheet has no room for go on in the next. */
export async function* writeXlsx(
  batches: AsyncIterable<Row[]>,
  table: Table,
  sheetRows = MAX_SHEET_ROWS,
): AsyncGenerator<Uint8Array> {
  const zip = new ZipFile();
  const output = zip.outputStream as Readable;
  const source = batches[Symbol.asyncIterator]();
  let waiting: Row[] = [];

  async function hasMore(): Promise<boolean> {
    while (!waiting.length) {
      const next = await source.next();
      if (next.done) return false;
      waiting = [...next.value];
    }
    return true;
  }

  async function* sheet(index: number): AsyncGenerator<string> {
    yield sheetStart(table);
    let [number, length] = [1, 0];
    while (number < sheetRows && length < MAX_SHEET_CHARACTERS && (await hasMore())) {
      const xml = waiting
        .splice(0, sheetRows - number)
        .map((row) => sheetRow(table, row, ++number))
        .join('');
      length += xml.length;
      yield xml;
    }
    yield SHEET_END;
    if (await hasMore()) return addSheet(index + 1);
    for (const [name, xml] of Object.entries(frameOf(index))) zip.addBuffer(Buffer.from(XML_START + xml), name);
    zip.end();
  }

  function addSheet(index: number): void {
    const content = Readable.from(sheet(index), { objectMode: false }).on('error', (error) => output.destroy(error));
    zip.addReadStream(content, `xl/worksheets/sheet${index}.xml`, { compressionLevel: 2 });
  }

  zip.on('error', (error) => output.destroy(error));
  addSheet(1);
  try {
    yield* output;
  } finally {
    // The zip pulls rows by itself, and would go on asking a store that its reader has closed.
    await source.return?.();
  }
}
