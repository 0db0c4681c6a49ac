import { unescape as unescapeUrl } from 'node:querystring';
import { getDomain } from 'tldts';
import type { SourceOptions } from '../domain/source.ts';
import { compilePattern } from '../extract/rules/pattern.ts';

function domainOf({ hostname }: URL): string {
  return getDomain(hostname, { allowPrivateDomains: true, extractHostname: false }) ?? hostname;
}

/** Whether two addresses belong to one site: `news.example.com` and `www.example.com` do. */
export function sameSite(a: URL, b: URL): boolean {
  return a.hostname === b.hostname || domainOf(a) === domainOf(b);
}

/** Users write addresses as their browser shows them, with Chinese unescaped. */
function matchesAny(patterns: string[], { href }: URL): boolean {
  return patterns.some((pattern) =>
    [href, unescapeUrl(href)].some((spelling) => compilePattern(pattern).test(spelling)),
  );
}

/** `include` chooses among documents only, or it would bar the lists that lead to them. */
export function isWanted(url: URL, { include = [], exclude = [] }: SourceOptions, isDocument: boolean): boolean {
  return !matchesAny(exclude, url) && (!isDocument || !include.length || matchesAny(include, url));
}
