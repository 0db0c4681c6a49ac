import { gzipSync } from 'node:zlib';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { ZipFile } from 'yazl';
import { inPieces } from '../../../test/support/streams.ts';
import type { ImportOptions } from '../../domain/import.ts';
import { contentOf } from './content.ts';
import { scanRows } from './rows.ts';

async function read(file: string | Buffer, options?: ImportOptions) {
  const rows = await Array.fromAsync(scanRows(() => inPieces(file), options));
  return rows.map((row) => {
    if ('fault' in row) return { number: row.number, fault: row.fault.en };
    const { content, ...rest } = contentOf(row);
    return { number: row.number, ...content, ...rest };
  });
}

const CLEAN = 'id,title,text,published,views,region\n7,新品,"今天发布, 明天开售",2024-03-05 14:30,1200,华北\n';
const ROW = {
  externalId: '7',
  title: '新品',
  text: '今天发布, 明天开售',
  published: '2024-03-05T14:30:00+08:00',
  views: 1200,
  extra: { region: '华北' },
};
const RECORD = { ID: 7, Headline: '新品', content: ROW.text, published_at: 1709620200, views: '1,200', region: '华北' };

test.each<[string, string | Buffer]>([
  ['clean CSV', CLEAN],
  ['gzip', gzipSync(CLEAN)],
  [
    'UTF-16 with tabs',
    iconv.encode(
      '\ufeffID\tTitle\tBody\tDate\tViews\tregion\r\n7\t新品\t今天发布, 明天开售\t2024/3/5 14:30\t1200\t华北',
      'utf16le',
    ),
  ],
  [
    'a title, empty rows and semicolons',
    '三月舆情\n\n编号;标 题;正文（全文）;发布时间;阅读量;region\n;;;;;\n7;新品;今天发布, 明天开售;2024年3月5日 14:30;1.200; 华北\n\n',
  ],
  ['a serial date', CLEAN.replace('2024-03-05 14:30', '45356.6041666667')],
  ['JSON Lines', `\n${JSON.stringify(RECORD).replace('}', ',"gap": NaN}')}\r\n`],
  ['a JSON array', JSON.stringify([RECORD], null, 2)],
  ['an object over several lines', JSON.stringify(RECORD, null, 2)],
])('reads the same row from %s', async (_, file) => {
  expect(await read(file)).toMatchObject([ROW]);
});

test('names the encoding option for GBK, and obeys it', async () => {
  const file = iconv.encode(CLEAN, 'gbk');
  await expect(read(file)).rejects.toThrow('--encoding');
  expect(await read(file, { encoding: 'gbk' })).toMatchObject([ROW]);
});

test('takes the order of day and month from any date that shows it, and otherwise asks', async () => {
  const file = 'title,date\na,03/03/2024\nb,03/05/2024\n';
  await expect(read(file)).rejects.toThrow(/Row 3: "03\/05\/2024".*--date-order/);
  expect((await read(file, { dateOrder: 'mdy' }))[1]).toMatchObject({ published: '2024-03-05' });
  expect((await read(`${file}c,25/05/2024`))[1]).toMatchObject({ published: '2024-05-03' });
});

test.each([
  ['19850412', '1985-04-12'],
  ['1949-10-01 15:00', '1949-10-01T15:00:00Z'],
  ['2024-01-31T10:00:00.250Z', '2024-01-31T10:00:00Z'],
  ['2024-01-31T10:00:00+00:00', '2024-01-31T10:00:00+00:00'],
  ['5-Mar-24', '2024-03-05'],
  ['N/A', undefined],
])('reads the date %s', async (written, published) => {
  expect(await read(`title,date\na,${written}`)).toMatchObject([{ published }]);
});

test('rejects each bad row by its number, and reads on', async () => {
  const lines = [
    'id,title,date',
    '1,,',
    '2,a,2024-02-30',
    '3,b,yesterday',
    '4,one, two,2024-01-01',
    '5,"open',
    '6,"c",',
    '7,"Yes" he said,',
    '8,"cut',
  ];
  expect(await read(lines.join('\n'))).toMatchObject([
    { number: 2, fault: expect.stringContaining('neither a title nor a text') },
    { number: 3, fault: expect.stringContaining('"2024-02-30"') },
    { number: 4, fault: expect.stringContaining('"yesterday"') },
    { number: 5, fault: expect.stringContaining('more cells') },
    { number: 6, fault: expect.stringContaining('quotation mark') },
    { number: 7, title: '"Yes" he said' },
    { number: 8, fault: expect.stringContaining('quotation mark') },
  ]);
  expect(await read('{broken\n{"title":"a"}\n3')).toMatchObject([
    { fault: 'It is not valid JSON.' },
    { number: 2, title: 'a' },
    { fault: 'It is not a JSON object.' },
  ]);
});

test('keeps long ids exact, and what fits no field among the extra columns', async () => {
  const line = '{"id":4912345678901234567,"text":"a: 4912345678901234567}","url":"javascript:x","sentiment":"好"}';
  const row = {
    externalId: '4912345678901234567',
    text: 'a: 4912345678901234567}',
    url: undefined,
    extra: { url: 'javascript:x', sentiment: '好' },
  };
  expect(await read(line)).toMatchObject([row]);
  expect(await read(`[${line}]`)).toMatchObject([row]);
});

test.each<[string | Buffer, string]>([
  ['name,size\na,1', 'No header row'],
  ['[{"title":"a"},{"title"', 'item 2'],
  [gzipSync(CLEAN).subarray(0, 40), 'cut short'],
  ['PK\x03\x04 and no more', 'not an XLSX workbook'],
  [Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'save it as XLSX'],
])('says why file %# cannot be read', async (file, cause) => {
  await expect(read(file)).rejects.toThrow(cause);
});

test('reads a workbook as Excel writes it: shared and rich texts, date styles, sheets with no header', async () => {
  const strings = ['<t>标题</t>', '<t>日期</t>', '<r><t>新</t></r><r><t>品 &amp; 旧品</t></r><rPh><t>xin</t></rPh>'];
  const parts = {
    'workbook.xml': `<workbook><workbookPr date1904="1"/><sheet r:id="a"/><sheet name="微博" r:id="c"/><sheet r:id="b"/>
      </workbook>`,
    '_rels/workbook.xml.rels': `<r><Relationship Id="a" Target="a.xml"/><Relationship Id="b" Target="/xl/b.xml"/>
      <Relationship Id="c" Target="c.xml"/></r>`,
    'c.xml': `<w>${'<row><c><v>1</v></c><c t="s"><v>2</v></c></row>'.repeat(2)}</w>`,
    'sharedStrings.xml': `<sst>${strings.map((item) => `<si>${item}</si>`).join('')}</sst>`,
    'styles.xml': '<s><cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs><xf/><xf numFmtId="14"/></cellXfs></s>',
    'a.xml': '<w><row r="1"><c t="inlineStr"><is><t>说明</t></is></c></row></w>',
    'b.xml': `<w><row r="2"><c r="B2" t="s"><v>0</v></c><c r="C2" t="s"><v>1</v></c></row>
      <row r="5"><c r="B5" t="s"><v>2</v></c><c r="C5" s="1"><v>43894</v></c><c r="D5"><f>1+1</f><v>2</v></c></row></w>`,
  };
  const zip = new ZipFile();
  for (const [name, xml] of Object.entries(parts)) zip.addBuffer(Buffer.from(xml), `xl/${name}`);
  zip.end();
  const file = Buffer.concat(await Array.fromAsync(zip.outputStream as AsyncIterable<Buffer>));
  expect(await read(file)).toMatchObject([
    { number: 5, title: '新品 & 旧品', published: '2024-03-05', extra: { 'column 4': 2 } },
    { number: 6, fault: expect.stringContaining('sheet "微博" was left out') },
  ]);
});
