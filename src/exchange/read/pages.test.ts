import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { inPieces } from '../../../test/support/streams.ts';
import { httpResponse, warcRecord } from '../../../test/support/warc.ts';
import { savedPage, warcPages } from './pages.ts';

const HTML = '<html>新闻</html>';
const ZIPPED = gzipSync(HTML);
const CHUNKED = Buffer.concat([
  Buffer.from(`${ZIPPED.length.toString(16)};x=1\r\n`),
  ZIPPED,
  Buffer.from('\r\n0\r\n\r\n'),
]);
const ENCODED = 'Transfer-Encoding: chunked\r\nContent-Encoding: gzip\r\n';

const WARC = Buffer.concat([
  warcRecord('request', 'http://a.example/1', 'GET /1 HTTP/1.1\r\n\r\n'),
  warcRecord('response', '<http://a.example/1>', httpResponse(CHUNKED, ENCODED)),
  warcRecord('response', 'http://a.example/2', httpResponse(HTML, ENCODED)),
  warcRecord('response', 'http://a.example/3', httpResponse(HTML, '', '404 Not Found')),
  warcRecord('revisit', 'http://a.example/1', ''),
]);

test.each([1, 7, 10_000])('gives the pages of a WARC, and skips its other records, in pieces of %i', async (size) => {
  expect(await Array.fromAsync(warcPages(inPieces(WARC, size)))).toMatchObject([
    { number: 1, fate: 'skipped' },
    { url: 'http://a.example/1', encoding: 'gzip', body: ZIPPED, fetchedAt: Date.UTC(2024, 2, 5, 6) },
    { url: 'http://a.example/2', encoding: undefined, body: Buffer.from(HTML) },
    { number: 4, fate: 'skipped' },
    { number: 5, fate: 'skipped' },
  ]);
});

test('names the record at which a WARC is cut', async () => {
  await expect(Array.fromAsync(warcPages(inPieces(WARC.subarray(0, -20))))).rejects.toThrow('record 5');
});

test.each([
  '<!-- saved from url=(0026)https://a.example/?a=1&b=2 -->',
  '<link href="https://a.example/?a=1&amp;b=2" rel="canonical">',
])('finds the address of a saved page in %s', async (html) => {
  expect(await Array.fromAsync(savedPage(inPieces(html)))).toMatchObject([{ url: 'https://a.example/?a=1&b=2' }]);
});
