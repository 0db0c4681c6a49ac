import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { patternFor, plainTextOf } from './address-pattern.ts';

test('any typed text becomes a pattern that finds just it, and is shown as typed again', async () => {
  await fc.assert(
    fc.property(fc.string(), (text) => {
      expect(text.match(patternFor(text))?.[0]).toBe(text);
      expect(plainTextOf(patternFor(text))).toBe(text);
    }),
  );
});

test.each(['\\d+', '^/news', 'a.html', 'a|b'])('%s is more than plain text', (pattern) => {
  expect(plainTextOf(pattern)).toBeUndefined();
});
