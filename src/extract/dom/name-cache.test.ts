import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { nameCache } from './name-cache.ts';

test('gives each name its own value, whatever came before', async () => {
  const nameAt = nameCache((name) => name);
  const name = fc.string({
    unit: fc.constantFrom('a', 'A', 'b', '-', '\0', '\x7f', '中'),
    minLength: 1,
    maxLength: 11,
  });
  await fc.assert(
    fc.property(name, (written) => {
      expect(nameAt(`<${written}>`, 1, written.length + 1)).toBe(written.toLowerCase());
    }),
    { numRuns: 5000 },
  );
});
