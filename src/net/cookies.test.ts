import { expect, test } from 'vitest';
import { createCookieJar } from './cookies.ts';

test.each([
  ['a=1', 'https://www.news.test/x/z', 'a=1'],
  ['a=1', 'https://www.news.test/', ''],
  ['a=1; path=/', 'https://m.www.news.test/', ''],
  ['a=b=c; Path=/; Domain=.News.test', 'https://m.news.test/', 'a=b=c'],
  ['a=1; Path=/; Domain=other.test', 'https://other.test/', ''],
  ['a=1; Path=/x', 'https://www.news.test/xy', ''],
  ['a=1; Secure', 'http://www.news.test/x/', ''],
  ['a=1\na=2\nb=3', 'https://www.news.test/x', 'a=2; b=3'],
  ['a=1\na=; Max-Age=0', 'https://www.news.test/x', ''],
  ['a=1; Expires=Thu, 01 Jan 1970 00:00:01 GMT', 'https://www.news.test/x', ''],
])('%j from www.news.test/x/y gives %s "%s"', (setCookie, url, header) => {
  const jar = createCookieJar();
  jar.store(new URL('https://www.news.test/x/y'), setCookie);
  expect(jar.headerFor(new URL(url))).toBe(header);
});
