import { setImmediate } from 'node:timers/promises';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { inPieces } from '../../../test/support/streams.ts';
import type { Source } from '../../domain/source.ts';
import { contentOf } from '../read/content.ts';
import { type Row as ReadRow, scanRows } from '../read/rows.ts';
import { fileSources } from '../read/sources.ts';
import type { Row } from '../row.ts';
import { writeCsv } from './csv.ts';
import { writeOpml } from './opml.ts';
import { sheetRow } from './sheet.ts';
import { MAX_CELL_LENGTH, tableOf } from './table.ts';
import { writeXlsx } from './xlsx.ts';

const BASE: Row = { id: 1, kind: 'article', text: 'a', fetchedAt: '2024-03-05T06:00:00.000Z' };
const TABLE = tableOf(['note', 'title', '=sum']);

async function* once(rows: Row[]) {
  yield rows;
}

async function readBack(parts: AsyncIterable<string | Uint8Array>) {
  const file = Buffer.concat((await Array.fromAsync(parts)).map((part) => Buffer.from(part)));
  const rows = (await Array.fromAsync(scanRows(() => inPieces(file, 1000)))) as ReadRow[];
  return rows.map(contentOf).map(({ content: { title, text }, extra }) => ({ title, text, extra }));
}

const awkward = fc
  .string({ unit: fc.constantFrom(...`=+-@'",;\t\n <&文😀\x01`, '_x000D_', '_x0041', '＝'), minLength: 1 })
  .map((text) => text.trim() || 'a');

test.each([writeCsv, writeXlsx])('%o is read back unchanged', async (write) => {
  const content = fc.record({
    title: awkward,
    text: awkward,
    extra: fc.record({ note: awkward, title: awkward, '=sum': awkward }),
  });
  await fc.assert(
    fc.property(fc.array(content, { minLength: 1 }), async (given) => {
      expect(await readBack(write(once(given.map((each) => ({ ...BASE, ...each }))), TABLE))).toEqual(given);
    }),
    { numRuns: 25 },
  );
});

test('no CSV cell starts a formula, and Excel is told that the file is UTF-8', async () => {
  const rows = ['=1+1', '+1', '-1', '@A1', '\t=1', ' =1'].map((text) => ({ ...BASE, text }));
  const csv = (await Array.fromAsync(writeCsv(once(rows), TABLE))).join('');
  expect(csv).toMatch(/^\ufeff"id"/);
  expect(csv).not.toMatch(/(^|,)"?[ \t]*[=+\-@]/m);
});

test('XLSX goes on in further cells and sheets, where CSV says that Excel would cut', async () => {
  const long = `a${'😀'.repeat(MAX_CELL_LENGTH + 5)}`;
  const rows = ['a', long, 'c', 'd', 'e'].map((text) => ({ ...BASE, text }));
  expect((await readBack(writeXlsx(once(rows), TABLE, 3))).map(({ text }) => text)).toEqual(
    rows.map(({ text }) => text),
  );
  expect(sheetRow(TABLE, rows[1]!, 2)).not.toMatch(/>[^<]{32768}/);
  const notes: string[] = [];
  await Array.fromAsync(writeCsv(once(rows), TABLE, ({ en }) => notes.push(en)));
  expect(notes).toEqual([expect.stringContaining('export XLSX')]);
  await expect(Array.fromAsync(writeXlsx(once([{ ...BASE, title: long }]), TABLE))).rejects.toThrow(
    'title of document 1',
  );
});

test('an XLSX whose reader leaves asks for no more rows', async () => {
  let ended = false;
  async function* endless() {
    try {
      for (;;) yield [await setImmediate(BASE)];
    } finally {
      ended = true;
    }
  }
  for await (const part of writeXlsx(endless(), TABLE)) if (part.length > 100) break;
  expect(ended).toBe(true);
});

test('OPML keeps names and groups, and is read even with a bare ampersand', async () => {
  const sources = [
    { url: 'https://a.example/feed?a=1&b=2', kind: 'feed', name: '"甲" <报>', group: 'R&D' },
    { url: 'https://b.example/', kind: 'site' },
  ] as Source[];
  const opml = writeOpml(sources).replace('R&amp;D', 'R&D');
  expect(await Array.fromAsync(fileSources(inPieces(opml)))).toEqual(
    sources.map(({ kind, ...source }, i) => ({ number: i + 1, ...source })),
  );
});
