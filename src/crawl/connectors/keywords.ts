import { Problem } from '../../domain/problem.ts';
import type { KeywordKind } from '../../domain/service.ts';
import type { NewSource } from '../../domain/source.ts';
import type { KeyedSource } from '../../store/sources/operations.ts';

/** X takes 512 characters, and its operators need some of them. */
export const MAX_KEYWORDS_LENGTH = 400;

/** Each is a request to every service in every run. */
export const MAX_ALTERNATIVES = 10;

/** A word or a phrase. It never holds a quotation mark. */
export interface Term {
  text: string;
  excluded: boolean;
}

const TOKEN = /-?"[^"]*"?|[,，、;；|]|[^\s",，、;；|]+/g;
const SEPARATOR = /^([,，、;；|]|OR)$/;

/** Terms side by side must all occur; commas and OR part alternatives. Each alternative is searched for by itself. */
export function parseKeywords(keywords: string): Term[][] {
  const alternatives: Term[][] = [[]];
  for (const [token] of keywords.replace(/[“”「」]/g, '"').matchAll(TOKEN)) {
    const text = token.replace(/^-|["\\]/g, '').trim();
    if (SEPARATOR.test(token)) alternatives.push([]);
    else if (token !== 'AND' && /[\p{L}\p{N}]/u.test(text))
      alternatives.at(-1)?.push({ text, excluded: token.startsWith('-') });
  }
  const wanted = alternatives.filter((terms) => terms.some(({ excluded }) => !excluded));
  return [...new Map(wanted.map((terms) => [printTerms(terms).toLowerCase(), terms])).values()];
}

/** As search engines take them. Anything but a plain word is quoted, so that it cannot be an operator. */
export function printTerms(terms: Term[], plain = /^(?!(?:OR|AND)$)[\p{L}\p{N}]+$/u): string {
  return terms.map(({ text, excluded }) => `${excluded ? '-' : ''}${plain.test(text) ? text : `"${text}"`}`).join(' ');
}

/** Keywords on one line. Throws a `Problem` if there are none, or too many. */
export function tidyKeywords(typed: string): string {
  const keywords = typed
    .toWellFormed()
    .trim()
    .replace(/\s*[\r\n]+\s*/g, ', ')
    .replace(/[\s\p{Cc}]+/gu, ' ');
  const count = keywords.length <= MAX_KEYWORDS_LENGTH && parseKeywords(keywords).length;
  if (count && count <= MAX_ALTERNATIVES) return keywords;
  throw new Problem('invalid', {
    en: `Give keywords to look for: at most ${MAX_ALTERNATIVES} alternatives, in ${MAX_KEYWORDS_LENGTH} characters.`,
    zh: `请输入要查找的关键词：最多 ${MAX_ALTERNATIVES} 组，共 ${MAX_KEYWORDS_LENGTH} 个字符以内。`,
  });
}

/** The source that `search:KEYWORDS` or `social:KEYWORDS` stands for. Any other address gives nothing. */
export function keywordSource(source: NewSource): KeyedSource | undefined {
  const [, scheme, typed = ''] = source.url.match(/^\s*(search|social)\s*[:：](.*)$/is) ?? [];
  if (!scheme) return undefined;
  const kind = scheme.toLowerCase() as KeywordKind;
  const keywords = tidyKeywords(typed);
  const url = `${kind}:${keywords}`;
  const name = source.name ?? keywords.slice(0, 200).toWellFormed();
  return { ...source, name, url, key: url.toLowerCase(), kind, via: { connector: kind, keywords } };
}
