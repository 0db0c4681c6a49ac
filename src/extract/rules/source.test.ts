import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { between } from './source.ts';

/** Few letters, so that markers overlap, repeat and equal each other. */
const unit = fc.constantFrom('a', 'b', '<', '桥');
const marker = fc.string({ unit, minLength: 1, maxLength: 3 });

test('markers take what a lazy pattern between them would', async () => {
  await fc.assert(
    fc.property(fc.string({ unit, maxLength: 60, size: 'max' }), marker, marker, (text, start, end) => {
      const found = between(text, start, end).map(({ outer, ...inner }) =>
        [outer, inner].map((span) => text.slice(span.start, span.end)),
      );
      expect(found).toEqual([...text.matchAll(new RegExp(`${start}(.*?)${end}`, 'g'))].map((match) => [...match]));
    }),
    { numRuns: 500 },
  );
});
