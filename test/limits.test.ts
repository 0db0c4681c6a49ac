import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { ZipFile } from 'yazl';
import { freshCaifeng } from './support/caifeng.ts';
import { tempFolder } from './support/folder.ts';
import { startNewsSite } from './support/news-site.ts';

const MIB = 2 ** 20;

/** For each thread's heap. */
const CAPPED = { NODE_OPTIONS: '--max-old-space-size=300', CAIFENG_THREADS: '1' };

/** A gigabyte in a megabyte: gzip files may be joined. */
const gzipBomb = (text: string) => Buffer.concat(Array(1024).fill(gzipSync(Buffer.alloc(MIB, text))));

function workbook(rows: string, shared = '') {
  const zip = new ZipFile();
  const parts = {
    'xl/_rels/workbook.xml.rels': '<Relationships><Relationship Id="r1" Target="sheet.xml"/></Relationships>',
    'xl/workbook.xml': '<workbook><sheet r:id="r1"/></workbook>',
    'xl/sharedStrings.xml': `<sst><si><t>${shared}</t></si></sst>`,
    'xl/sheet.xml': `<sheetData><row><c t="str"><v>title</v></c></row>${rows}</sheetData>`,
  };
  for (const [name, xml] of Object.entries(parts)) zip.addBuffer(Buffer.from(xml), name);
  zip.end();
  return buffer(zip.outputStream);
}

test('files past a limit are refused with the cause, under a cap on memory, and the others are read', async () => {
  const cases: [name: string, content: string | Buffer, said: string][] = [
    ['bomb.jsonl.gz', Buffer.concat([gzipSync('{"title":"'), gzipBomb('a')]), 'more than 250 times its size'],
    ['bomb.xlsx', await workbook(' '.repeat(33 * MIB)), 'more than 250 times its size'],
    ['echo.xlsx', await workbook(`<row>${'<c t="s"><v>0</v></c>'.repeat(2000)}</row>`, 'a'.repeat(MIB)), '16 million'],
    ['deep.xlsx', await workbook('<a>'.repeat(MIB)), 'not an XLSX workbook'],
    [
      'deep.jsonl',
      `{"title":"Deep","x":${'['.repeat(1e5)}${']'.repeat(1e5)}}\n{"title":"Fine"}`,
      'more than 100 levels',
    ],
    ['wide.csv', `title,text\n${','.repeat(MIB)}\nAlso fine,too`, 'more cells than the header'],
    ['large.html', `<!doctype html>${'a'.repeat(16 * MIB)}`, 'larger than 16 MiB'],
    ['crowded.html', `<!doctype html>${'<div>'.repeat(3 * MIB)}`, 'more than 500,000 elements'],
  ];
  const [folder, caifeng] = [tempFolder(), freshCaifeng(CAPPED)];
  for (const [name, content] of cases) writeFileSync(join(folder, name), content);

  const { code, stderr } = await caifeng.run('import', ...cases.map(([name]) => join(folder, name)));
  for (const [name, , said] of cases) expect.soft(stderr).toMatch(new RegExp(`${name}.*${said}`));
  expect(code).toBe(1);
  expect((await caifeng.documents()).map(({ title }) => title).sort()).toEqual(['Also fine', 'Fine']);
});

test('responses past a limit are dropped with the cause, under a cap on memory, and the others are read', async () => {
  const site = await startNewsSite(8);
  const [bomb = '', endless = '', astray = ''] = site.articles.map(({ path }) => path);
  site.pages.set(bomb, { headers: { 'content-encoding': 'gzip' }, body: gzipBomb('a') });
  site.pages.set(endless, (_, response) => {
    const more = () => void response.write(Buffer.alloc(MIB, 'a'));
    response.on('drain', more);
    more();
  });
  site.pages.set(astray, () => ({ status: 302, headers: { location: `${astray}?hop=${site.requests.length}` } }));

  const { code, stderr } = await freshCaifeng(CAPPED).run('crawl', site.list);
  expect({ code, stderr }).toMatchObject({ code: 0, stderr: expect.stringMatching(/5 stored.*2 too large/) });
  expect(site.requests.filter(({ path }) => path.startsWith(astray))).toHaveLength(21);
});
