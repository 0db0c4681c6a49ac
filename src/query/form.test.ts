import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyQuery, anyText } from '../../test/support/queries.ts';
import { compileQuery } from './compile.ts';
import { formOfQuery, queryOfForm } from './form.ts';
import { matches } from './match.ts';
import { subjectOf } from './subject.ts';

const clock = { timezone: 'UTC', now: Date.UTC(2025, 0, 1) };
const finds = (query: string, title: string, text: string) =>
  matches(compileQuery(query), subjectOf({ title, text }), clock);

test('a form shows what its lists can say, and keeps the rest as text', () => {
  const form = { all: ['汽车'], any: [['小米', 'Xiaomi Auto']], none: ['粥', '蛋糕'], rest: 'site:a.example recall*' };
  expect(formOfQuery('（小米|"Xiaomi Auto"） site:a.example 汽车 recall* -(粥 OR 蛋糕)')).toEqual(form);
  expect(queryOfForm(form)).toBe('汽车 (小米 OR "Xiaomi Auto") site:a.example recall* -粥 -蛋糕');
});

test('an entry stays text, and blank ones are passed over', () => {
  const query = queryOfForm({ all: [' a OR b ', ''], any: [[' '], ['site:x', '-y']], none: [], rest: '' });
  expect(query).toBe('"a OR b" ("site:x" OR "-y")');
});

test('any query means the same after a turn through the form', async () => {
  await fc.assert(
    fc.property(anyQuery, anyText, anyText, (query, title, text) => {
      expect(finds(queryOfForm(formOfQuery(query)), title, text)).toBe(finds(query, title, text));
    }),
    { numRuns: 400 },
  );
});
