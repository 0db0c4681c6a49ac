import { expect, test } from 'vitest';
import { retryAfterMs } from './retry-after.ts';

const NOW = Date.parse('2024-03-05T08:00:00Z');

test.each([
  ['120', 120_000],
  [' 0.5 ', 500],
  ['Tue, 05 Mar 2024 08:01:00 GMT', 60_000],
  ['Tuesday, 05-Mar-24 08:01:00 GMT', 60_000],
  ['Tue Mar  5 08:01:00 2024', 60_000],
  ['Mon, 04 Mar 2024 08:00:00 GMT', 0],
  ['99999999', 86_400_000],
  ['-5', undefined],
  ['soon', undefined],
  [undefined, undefined],
])('%j is %s ms', (value, ms) => expect(retryAfterMs({ 'retry-after': value }, NOW)).toBe(ms));

test("a date is measured by the server's own clock", () => {
  const headers = { date: 'Mon, 01 Jan 2001 00:00:00 GMT', 'retry-after': 'Mon, 01 Jan 2001 00:00:30 GMT' };
  expect(retryAfterMs(headers, NOW)).toBe(30_000);
});
