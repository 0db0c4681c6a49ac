import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync, zstdCompressSync } from 'node:zlib';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { inflate, pack } from './body.ts';

const PAGE = Buffer.from('<p>采风</p>'.repeat(3000));

describe.each([
  ['gzip', gzipSync(PAGE)],
  ['X-Gzip', gzipSync(PAGE)],
  // In two members, of which the last states only its own size.
  ['gzip', Buffer.concat([gzipSync(PAGE.subarray(0, -1)), gzipSync(PAGE.subarray(-1))])],
  ['deflate', deflateSync(PAGE)],
  ['deflate', deflateRawSync(PAGE)],
  ['br', brotliCompressSync(PAGE)],
  ['zstd', zstdCompressSync(PAGE)],
  ['gzip, br', brotliCompressSync(gzipSync(PAGE))],
  ['utf-8', PAGE],
  [undefined, PAGE],
])('%s', (encoding, body) => {
  test('inflates up to the limit and no further', () => {
    expect(PAGE.equals(inflate(body, encoding, PAGE.length))).toBe(true);
    expect(() => inflate(body, encoding, PAGE.length - 1)).toThrow('larger than the limit');
  });

  test('is archived compressed, once', () => {
    const packed = pack(body, encoding);
    expect(packed.body === body).toBe(body !== PAGE);
    expect(PAGE.equals(inflate(packed.body, packed.encoding, PAGE.length))).toBe(true);
  });
});

test('a stream that is cut short is an error, not half a page', () => {
  expect(() => inflate(gzipSync(PAGE).subarray(0, 30), 'gzip', PAGE.length)).toThrow('damaged');
  expect(() => inflate(zstdCompressSync(PAGE).subarray(0, -4), 'zstd', PAGE.length)).toThrow('damaged');
});

test('an empty body needs no decoding', () => expect(inflate(new Uint8Array(), 'gzip', 1)).toHaveLength(0));

test('any bytes come back from the archive', async () => {
  await fc.assert(
    fc.property(fc.uint8Array(), (bytes) => {
      const { body, encoding } = pack(bytes, undefined);
      return Buffer.from(bytes).equals(inflate(body, encoding, 9999));
    }),
  );
});
