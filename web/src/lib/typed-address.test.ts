import { expect, test } from 'vitest';
import { readAddresses } from './typed-address.ts';

test('addresses are read however they are separated, each once', () => {
  const text = ' example.com/news\r\n\r\nhttp://a.example:81/?ids=1,2，b.example, https://example.com/news;https://c.example';
  expect(readAddresses(text)).toEqual({
    addresses: ['https://example.com/news', 'http://a.example:81/?ids=1,2', 'https://b.example/', 'https://c.example/'],
    unreadable: [],
  });
});

test('what is no web address is named', () => {
  expect(readAddresses('新闻 ftp://example.com me@example.com').unreadable).toEqual([
    '新闻',
    'ftp://example.com',
    'me@example.com',
  ]);
});
