import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Trie } from './trie.ts';

test('keeps the first value of each sequence, however large it grows', async () => {
  const key = fc.oneof(fc.nat(5), fc.integer());
  const sequences = fc.array(fc.array(key, { minLength: 1, maxLength: 6 }), { maxLength: 800, size: 'max' });
  await fc.assert(
    fc.property(sequences, (all) => {
      const trie = new Trie<number>();
      const spelt = all.map(String);
      const firsts = spelt.map((each) => spelt.indexOf(each));
      expect(all.map((keys, i) => trie.add(keys, i))).toEqual(firsts.map((first, i) => first === i));
      expect(all.map((keys) => trie.values[keys.reduce((node, each) => trie.next(node, each), 0)])).toEqual(firsts);
    }),
    { numRuns: 20 },
  );
});
