import { expect, test } from 'vitest';
import { decode, isEncoding } from './decode.ts';

const GBK = Buffer.from('d0c2cec5', 'hex');
const page = (head: string, body: Buffer) => Buffer.concat([Buffer.from(head), body]);

test('reads a declaration that stands far into the page', () => {
  const bytes = page(`<script>${' '.repeat(30_000)}</script><meta charset="gb2312">`, GBK);
  expect(decode({ bytes })).toMatch(/新闻$/);
});

test('passes over a declaration in a comment', () => {
  const bytes = page(`<!-- <meta charset="big5"> -->${' '.repeat(500)}<meta charset="gbk">`, GBK);
  expect(decode({ bytes })).toMatch(/新闻$/);
});

test('ranks a byte-order mark, the setting, the header and the page in that order', () => {
  const bytes = page('<meta charset="utf-8">', GBK);
  expect(decode({ bytes, contentType: 'text/html; charset=GBK' })).toMatch(/新闻$/);
  expect(decode({ bytes, contentType: 'text/html; charset=big5' }, 'gbk')).toMatch(/新闻$/);
  expect(decode({ bytes: Buffer.from('\ufeff新闻') }, 'gbk')).toBe('新闻');
});

test("falls to the page's own declaration when the header names no known encoding", () => {
  expect(decode({ bytes: page('<meta charset="gbk">', GBK), contentType: 'text/html; charset=none' })).toMatch(/新闻$/);
});

test("does not take the <meta> in a feed's entry for the feed's own", () => {
  const bytes = Buffer.from('<?xml version="1.0"?><rss><![CDATA[<meta charset="gbk">新闻]]></rss>');
  expect(decode({ bytes })).toContain('新闻');
});

test('refuses text in an undeclared encoding, and names the setting', () => {
  expect(() => decode({ bytes: page('<p>', GBK) })).toThrow('`encoding` setting');
});

test('bears a few broken characters', () => {
  expect(decode({ bytes: page('x'.repeat(200), Buffer.from([0xff])) })).toMatch(/^x+\ufffd$/);
});

test('knows the labels of encodings', () => {
  expect(['GB2312', 'big5', 'klingon', ''].map(isEncoding)).toEqual([true, true, false, false]);
});
