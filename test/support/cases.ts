import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { extract } from '../../src/extract/index.ts';

/** When every fixture counts as fetched, so that "3 days ago" always means the same. */
export const FETCHED_AT = Date.parse('2025-06-18T04:00:00Z');

/**
 * Makes a test of each folder in `fixtures`. Its page.html is read as if fetched from the `url` of its expected.json,
 * and must give the fields there, and any `hints` there. A field that is `null` must be absent.
 */
export function testCases(fixtures: URL): void {
  test.each(readdirSync(fixtures))('%s', (name) => {
    const read = (file: string) => readFileSync(new URL(`${name}/${file}`, fixtures));
    const { hints: expectedHints = {}, ...expected } = JSON.parse(read('expected.json').toString());
    const { reading, hints } = extract({ bytes: read('page.html'), url: expected.url, fetchedAt: FETCHED_AT });
    const withNulls = (found: object, wanted: object) =>
      JSON.parse(
        JSON.stringify(Object.fromEntries(Object.keys(wanted).map((key) => [key, Reflect.get(found, key) ?? null]))),
      );
    expect(withNulls(reading, expected)).toEqual(expected);
    expect(withNulls(hints, expectedHints)).toEqual(expectedHints);
  });
}
