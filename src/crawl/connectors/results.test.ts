import { expect, test } from 'vitest';
import { mergeResults, unwrap } from './results.ts';

const TARGET = 'https://news.test/a?id=1&p=2';

test.each([
  `http://engine.test/news/apiclick.aspx?tid=9&url=${encodeURIComponent(TARGET)}&c=1`,
  `https://engine.test/url?q=${encodeURIComponent(TARGET)}`,
  `https://engine.test/ck/a?u=a1${Buffer.from(TARGET).toString('base64url')}`,
])('%s is unwrapped', (link) => expect(unwrap(new URL(link)).href).toBe(TARGET));

test('an article with an address among its parameters is left alone', () => {
  const link = `https://news.test/review?url=${encodeURIComponent(TARGET)}`;
  expect(unwrap(new URL(link)).href).toBe(link);
});

test('aliases are merged, and agreement outranks one first place', () => {
  const merged = mergeResults([
    {
      name: 'A',
      results: [{ url: 'https://a.test/1' }, { url: 'https://www.a.test/2?utm_source=a' }, { url: 'javascript:1' }],
    },
    { name: 'B', results: [{ url: 'https://b.test/3' }, { url: 'http://a.test/2#top', title: 'Two' }] },
  ]);
  expect(merged).toHaveLength(3);
  expect(merged[0]).toMatchObject({ title: 'Two', foundBy: ['A', 'B'] });
});
