import { expect, test } from 'vitest';
import { respell } from './spelling.ts';

test('a name gets its capitals back, and a word that only opens a sentence does not', () => {
  const texts = ['Fire hits Lanlu', '岚鹭S3起火', 'The fire began in an iPhone.'];
  expect(respell(['lanlu', 'fire', 's3', 'iphone', '起火', 'absent'], texts)).toEqual([
    'Lanlu',
    'fire',
    'S3',
    'iPhone',
    '起火',
    'absent',
  ]);
});
