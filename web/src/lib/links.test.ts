import { expect, test } from 'vitest';
import { webAddress } from './links.ts';

test('a web address is a link', () => {
  expect(webAddress('HTTPS://Example.com/新闻')).toBe('https://example.com/%E6%96%B0%E9%97%BB');
});

test.each([
  'javascript:alert(1)',
  ' Java\nScript:alert(1)',
  'data:text/html,x',
  '//example.com',
  '/api',
  '',
  undefined,
])('%j is not a link', (text) => expect(webAddress(text)).toBeUndefined());
