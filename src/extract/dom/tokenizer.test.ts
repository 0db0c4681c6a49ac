import * as fc from 'fast-check';
import type { TokenizerCallbacks } from 'htmlparser2';
import { expect, test } from 'vitest';
import { Tokenizer } from './tokenizer.ts';

const SPANS = new Set<PropertyKey>(['ontext', 'onopentagname', 'onclosetag', 'onattribname', 'onattribdata']);

function tokensOf(input: string, read: (tokenizer: Tokenizer) => void) {
  const tokens: unknown[] = [];
  const note = (name: PropertyKey) => (start: number, end: number) => {
    tokens.push([name, SPANS.has(name) && input.slice(start, end)]);
  };
  const callbacks = new Proxy({} as TokenizerCallbacks, { get: (_, name) => note(name) });
  const tokenizer = new Tokenizer({ decodeEntities: false }, callbacks);
  read(tokenizer);
  tokenizer.end();
  return tokens;
}

test('reading from a place gives the tokens of the rest of the input', async () => {
  const unit = fc.constantFrom('<a b=', '<', '>', '"', "'", '</', '<!--', '-->', '<?', '<!', '<style>', ' ', 'x', '中');
  const markup = fc.string({ unit, maxLength: 30 });
  await fc.assert(
    fc.property(markup, markup, (skipped, rest) => {
      const whole = skipped + rest;
      expect(tokensOf(whole, (tokenizer) => tokenizer.readFrom(whole, skipped.length))).toEqual(
        tokensOf(rest, (tokenizer) => tokenizer.write(rest)),
      );
    }),
    { numRuns: 500 },
  );
});
