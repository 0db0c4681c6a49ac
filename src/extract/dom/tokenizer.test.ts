import fc from 'fast-check';
import { Tokenizer as Original, type TokenizerCallbacks } from 'htmlparser2';
import { expect, test } from 'vitest';
import { Tokenizer } from './tokenizer.ts';

function tokensOf(Kind: typeof Original, chunks: string[]) {
  const tokens: unknown[] = [];
  const note =
    (name: PropertyKey) =>
    (...offsets: number[]) =>
      tokens.push([name, ...offsets]);
  const callbacks = new Proxy({} as TokenizerCallbacks, { get: (_, name) => note(name) });
  const tokenizer = new Kind({ decodeEntities: false }, callbacks);
  for (const chunk of chunks) tokenizer.write(chunk);
  tokenizer.end();
  return tokens;
}

test('finds just the tokens that the library finds', () => {
  const unit = fc.constantFrom('<a b=', '<', '>', '"', "'", '</', '<!--', '-->', '<?', '<!', '<style>', ' ', 'x', '中');
  fc.assert(
    fc.property(fc.array(fc.string({ unit, maxLength: 30 }), { maxLength: 3 }), (chunks) => {
      expect(tokensOf(Tokenizer, chunks)).toEqual(tokensOf(Original, chunks));
    }),
    { numRuns: 500 },
  );
});
