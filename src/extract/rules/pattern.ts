import { compiledOnce, re2js } from './libraries.ts';

/** Each search is linear, but may read to the end of the page, so their number is bounded too. */
const MAX_MATCHES = 2000;

/** Throws if the pattern is malformed, or needs backtracking. JavaScript's `\u4e00` is accepted too. */
export const compilePattern = compiledOnce((pattern) => {
  const { RE2JS } = re2js();
  return RE2JS.compile(RE2JS.translateRegExp(pattern));
});

/** For each match, its groups; or, if the pattern has none, all of it as the only one. */
export function capturesIn(text: string, pattern: string, limit = MAX_MATCHES): string[][] {
  const matcher = compilePattern(pattern).matcher(text);
  const count = matcher.groupCount();
  const captures: string[][] = [];
  while (captures.length < limit && matcher.find()) {
    captures.push(Array.from({ length: count || 1 }, (_, at) => matcher.group(count && at + 1) ?? ''));
  }
  return captures;
}
