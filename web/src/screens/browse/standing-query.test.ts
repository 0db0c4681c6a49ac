import { expect, test } from 'vitest';
import { standingQuery } from './standing-query.ts';

test('filters narrow the whole of a typed query, and a period is dropped', () => {
  expect(standingQuery({ q: 'a OR b', from: '7d' })).toBe('a OR b');
  expect(standingQuery({ q: 'a OR b', site: ['a.cn', 'b.cn'], category: ['my "own"'] }, 'c')).toBe(
    '(c) (a OR b) site:(a.cn OR b.cn) category:"my  own "',
  );
});
