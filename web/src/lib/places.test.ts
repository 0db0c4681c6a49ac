import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { cutAtPlaces } from './places.ts';

test('marks exactly the characters that a place covers, and loses none', async () => {
  const offset = fc.nat(30);
  await fc.assert(
    fc.property(fc.string(), fc.array(fc.record({ start: offset, end: offset })), offset, (text, places, start) => {
      const pieces = cutAtPlaces(text, places, start);
      expect(pieces.map((piece) => piece.text).join('')).toBe(text);
      expect(pieces.flatMap((piece) => Array(piece.text.length).fill(piece.marked))).toEqual(
        text
          .split('')
          .map((_, index) => places.some((place) => place.start <= start + index && start + index < place.end)),
      );
    }),
  );
});
