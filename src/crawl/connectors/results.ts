import { parseUrl, urlKey } from '../url.ts';
import type { Result } from './connector.ts';

/** Paths that only count a click and pass it on. An article about a website may have a `url` parameter too. */
const REDIRECTOR = /\/(?:apiclick\.aspx|url|link|l|l\.php|redirect|redir|click|out|go|jump|ck\/a)\/?$/i;
const TARGET_PARAMETERS = ['url', 'u', 'q', 'uddg', 'target', 'to'];

/** Of reciprocal rank fusion (Cormack, Clarke and Büttcher, 2009). */
const FUSION_OFFSET = 60;

/** The address that a search engine's link leads to, where the link itself tells. */
export function unwrap(url: URL): URL {
  if (!REDIRECTOR.test(url.pathname)) return url;
  for (const name of TARGET_PARAMETERS) {
    const value = url.searchParams.get(name) ?? '';
    // Bing's web results write `a1` and then the address in base64.
    const target =
      parseUrl(value) ?? parseUrl(value.startsWith('a1') ? Buffer.from(value.slice(2), 'base64url').toString() : '');
    if (target) return unwrap(target);
  }
  return url;
}

export interface Merged extends Result {
  /** The names of the lists that hold it. */
  foundBy: string[];
}

/** One list of unwrapped results, each once, best first: high places and agreement between engines count. */
export function mergeResults(lists: { name: string; results: Result[] }[]): Merged[] {
  const merged = new Map<string, { result: Merged; score: number }>();
  for (const { name, results } of lists) {
    for (const [place, { votes, ...found }] of results.entries()) {
      const given = parseUrl(found.url);
      if (!given) continue;
      const url = unwrap(given);
      const entry = merged.get(urlKey(url)) ?? { result: { ...found, url: url.href, foundBy: [] }, score: 0 };
      merged.set(urlKey(url), entry);
      const { result } = entry;
      if (result.foundBy.includes(name)) continue;
      result.foundBy.push(name);
      result.title ??= found.title;
      result.text ??= found.text;
      result.published ??= found.published;
      entry.score += (votes || 1) / (FUSION_OFFSET + place + 1);
    }
  }
  return [...merged.values()].sort((a, b) => b.score - a.score).map(({ result }) => result);
}
