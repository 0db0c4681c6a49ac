import type { Link } from '../domain/frontier.ts';
import { Problem } from '../domain/problem.ts';

/** Longer addresses are traps or mistakes, and PostgreSQL could not index them. */
const MAX_URL_LENGTH = 2000;

/** Parameters that say who clicked, never what is shown. */
const TRACKING =
  /^(utm_\w+|fbclid|gclid|dclid|msclkid|yclid|igshid|mc_[ce]id|_ga|_gl|_hs\w+|spm|scm|isappinstalled|wfr|ocid|ncid|cmpid|smid|(php|asp|j)?sess(ion)?_?id\w*)$/i;

/** phpBB and vBulletin name their session `sid` and `s`, which elsewhere are a story's id and a search. */
const SHORT_SESSION = /^(sid|s)=[\da-f]{32}$/i;

/** Discuz! notes in a thread's address which page of the board it was seen on. */
const BOARD_PAGE_IN_PATH = /(\/thread-\d+-\d+-)\d+(?=\.html$)/;
const BOARD_PAGE_IN_QUERY = /^extra=(page%3D.*)?$/i;

export function parseUrl(text: string): URL | undefined {
  const url = text.length <= MAX_URL_LENGTH ? URL.parse(text) : null;
  const usable = (url?.protocol === 'http:' || url?.protocol === 'https:') && url.href.length <= MAX_URL_LENGTH;
  return usable ? url : undefined;
}

/** An address as a person typed or pasted it. */
export function tidyAddress(typed: string): URL {
  const text = typed.trim().replace(/^feed:(\/\/)?/i, '');
  const bare = /^[^\s/:@]+(\.[^\s/:@]+)+(:\d+)?([/?#]|$)|^localhost(:\d+)?(\/|$)/i.test(text);
  const url = parseUrl(bare ? `https://${text}` : text);
  if (url) return url;
  const shown = text.slice(0, 100);
  throw new Problem('invalid', {
    en: `"${shown}" is not a web address: give one that starts with http:// or https://.`,
    zh: `“${shown}”不是网址：请输入以 http:// 或 https:// 开头的地址。`,
  });
}

/** The address without its fragment and its tracking and session parameters. */
export function cleanUrl(url: URL): string {
  const kept = url.search
    .slice(1)
    .split('&')
    .filter((pair) => pair && !TRACKING.test(pair.split('=', 1)[0] as string) && !SHORT_SESSION.test(pair))
    .filter((pair) => !BOARD_PAGE_IN_QUERY.test(pair));
  const path = url.pathname.replace(/;jsessionid=[^/]*/i, '').replace(BOARD_PAGE_IN_PATH, (_, start) => `${start}1`);
  return `${url.origin}${path}${kept.length ? `?${kept.join('&')}` : ''}`;
}

/** The same for all spellings of an address: with either scheme, with or without `www.`, in any order of parameters. */
export function urlKey(url: URL): string {
  const [path = '', ...query] = cleanUrl(url)
    .replace(/^https?:\/\/(www\.)?/, '')
    .split(/[?&]/);
  return [path, ...query.sort()].join('&').replace(/%[\da-f]{2}/gi, (escaped) => escaped.toUpperCase());
}

export function siteOf(url: URL): string {
  return url.hostname.replace(/^www\./, '');
}

/** It is fetched as it was written, since a site may need what looks like noise to us. */
export function linkTo(url: URL, rest: Omit<Link, 'key' | 'url' | 'host'>): Link {
  return { key: urlKey(url), url: url.href.replace(/#.*/s, ''), host: url.hostname, ...rest };
}
