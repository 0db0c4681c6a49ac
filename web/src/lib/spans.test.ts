import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cutAtSpans } from './spans.ts';

test('marks exactly the characters that a span covers, and loses none', () => {
  const offset = fc.nat(30);
  fc.assert(
    fc.property(fc.string(), fc.array(fc.tuple(offset, offset)), offset, (text, spans, start) => {
      const pieces = cutAtSpans(text, spans, start);
      expect(pieces.map((piece) => piece.text).join('')).toBe(text);
      expect(pieces.flatMap((piece) => Array(piece.text.length).fill(piece.marked))).toEqual(
        text.split('').map((_, index) => spans.some(([from, to]) => from <= start + index && start + index < to)),
      );
    }),
  );
});
